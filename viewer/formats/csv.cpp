#include "viewer/formats/particle_formats.hpp"

#include <fmt/format.h>

#include <mote/diagnostic.hpp>

namespace mote::viewer {
namespace {

// An apostrophe keeps a spreadsheet from running a name as a formula. One in a locale with a
// decimal comma parts cells at semicolons, quoted or not, so a formula could start after one too.
std::string as_field(std::string_view name) {
    std::string field;
    bool starts_cell = true;
    for (const char c : printable(name)) {
        if (starts_cell && (c == '=' || c == '+' || c == '-' || c == '@')) field += '\'';
        starts_cell = c == ';' || (starts_cell && (c == ' ' || c == '"'));
        field.append(c == '"' ? 2 : 1, c);
    }
    return field.find_first_of(",\"") == std::string::npos ? field : '"' + field + '"';
}

std::string emitter_field(const Effect& effect, std::size_t emitter) {
    return effect.emitter_name(emitter).empty() ? std::to_string(emitter)
                                                : as_field(effect.emitter_name(emitter));
}

}  // namespace

void write_event_header(Output& output) { output.write("time,event,value,emitter,id,x,y,z\n"); }

void write_event_row(const Effect& effect, const Event& event, Output& output) {
    output.write(fmt::format("{},{},{},{},{},{},{},{}\n", event.time, as_field(event.name),
                             event.value, emitter_field(effect, event.emitter), event.particle,
                             event.position.x, event.position.y, event.position.z));
}

void write_csv(const Effect& effect, std::span<const Particle> particles, Output& output) {
    std::vector<std::string> emitters;
    for (std::size_t i = 0; i < effect.emitter_count(); ++i)
        emitters.push_back(emitter_field(effect, i));
    output.write("emitter,id,age,life,x,y,z,vx,vy,vz,width,height,rotation,r,g,b,a\n");
    fmt::memory_buffer row;
    for (const Particle& p : particles) {
        row.clear();
        fmt::format_to(std::back_inserter(row),
                       "{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}\n", emitters[p.emitter],
                       p.id, p.age, p.life, p.position.x, p.position.y, p.position.z, p.velocity.x,
                       p.velocity.y, p.velocity.z, p.width, p.height, p.rotation, p.color.r,
                       p.color.g, p.color.b, p.color.a);
        output.write(std::string_view(row.data(), row.size()));
    }
}

}  // namespace mote::viewer
