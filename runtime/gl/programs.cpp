#include "runtime/gl/programs.hpp"

#include "runtime/gl/filter_text.hpp"
#include "runtime/gl/host.hpp"

namespace mote::gl {

Result<Program> Programs::for_drawing(unsigned features, const PixelStage* pixels,
                                      const GpuProgram* look) {
    const Key key(features, pixels != nullptr ? pixels->id : 0,
                  pixels != nullptr ? pixels->passed : 0, look != nullptr ? look->id : 0);
    if (const auto known = made_.find(key); known != made_.end()) return known->second;
    return make(key, vertex_shader(dialect, features, row_bits, pixels, look),
                fragment_shader(dialect, features, pixels));
}

Result<Program> Programs::for_update(const GpuProgram& update, std::size_t words) {
    const Key key(Features::count, 0, 0, update.id);
    if (const auto known = made_.find(key); known != made_.end()) return known->second;
    return make(key, version_line(dialect) + update.glsl,
                version_line(dialect) + "void main() {}\n", words / 4);
}

Result<Program> Programs::for_filters() {
    const Key key(Features::count, 0, 0, 0);
    if (const auto known = made_.find(key); known != made_.end()) return known->second;
    return make(key, version_line(dialect) + filter_vertex_text,
                version_line(dialect) + filter_fragment_text);
}

Result<Program> Programs::make(const Key& key, const std::string& vertex,
                               const std::string& fragment, std::size_t outputs) {
    const Name name = gl_.create_program();
    std::string log;
    std::array<char, 500> text{};
    for (const Enum stage : {code::vertex_shader, code::fragment_shader}) {
        const char* chars = (stage == code::vertex_shader ? vertex : fragment).c_str();
        const Name shader = gl_.create_shader(stage);
        gl_.shader_source(shader, 1, &chars, nullptr);
        gl_.compile_shader(shader);
        gl_.shader_log(shader, text.size(), nullptr, text.data());
        log += text.data();
        gl_.attach_shader(name, shader);
        gl_.delete_shader(shader);
    }
    std::vector<std::string> names(outputs);
    std::vector<const char*> chars(outputs);
    for (std::size_t i = 0; i < outputs; ++i)
        chars[i] = (names[i] = "next" + std::to_string(i)).c_str();
    if (outputs > 0)
        gl_.feedback_outputs(name, static_cast<int>(outputs), chars.data(),
                             code::interleaved_attribs);
    gl_.link_program(name);
    int linked = 0;
    gl_.get_program(name, code::link_status, &linked);
    if (linked == 0) {
        gl_.program_log(name, text.size(), nullptr, text.data());
        gl_.delete_program(name);
        return failure("the driver refused a shader: " + log + text.data());
    }
    gl_.use_program(name);
    const auto place_of = [&](const char* uniform) { return gl_.uniform_location(name, uniform); };
    for (int unit = 0;
         const char* sampler : {"words", "parts", "atlas", "own_depth", "lent_depth", "weights",
                                "tables", "page0", "page1", "page2", "page3"})
        gl_.set_int(place_of(sampler), unit++);
    gl_.set_int(place_of("first"), Unit::first_screen);
    gl_.set_int(place_of("second"), Unit::second_screen);
    return made_[key] = {name,
                         place_of("settings"),
                         place_of("call"),
                         place_of("numbers"),
                         place_of("images"),
                         place_of("given")};
}

void Programs::release() {
    for (const auto& [key, program] : made_) gl_.delete_program(program.name);
    made_.clear();
}

}  // namespace mote::gl
