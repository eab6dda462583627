#include "runtime/sfml/instancing.hpp"

#include <SFML/Graphics/Shader.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <SFML/Graphics/VertexBuffer.hpp>
#include <algorithm>
#include <cstring>
#include <glm/geometric.hpp>

#include "runtime/sfml/opengl.hpp"
#include "runtime/sfml/shaders.hpp"
#include "runtime/sfml/stream_buffer.hpp"

namespace mote::sfml {
namespace {

// An attribute of the instances: where it lies in the game's memory, and how OpenGL reads it.
struct Feed {
    std::span<const std::byte> bytes;  // feeds with the same bytes share an upload
    std::size_t offset, stride;        // a stride of 0 gives every instance the first value
    GLint components;
    GLenum type;
};

class Feeds {
public:
    // In the order of the primitive's shader.
    explicit Feeds(const Batch& batch) {
        if (batch.primitive == Primitive::Quads) {
            add_corners(batch, offsetof(Vertex, x), 2, GL_FLOAT);
            add_corners(batch, offsetof(Vertex, color), 4, GL_UNSIGNED_BYTE);
            add_corners(batch, offsetof(Vertex, u), 2, GL_FLOAT);
            return;
        }
        const std::array look{batch.height, batch.rotation, batch.frame};
        using Streams = std::span<const Stream<float>>;
        for (const Stream<float> stream : {batch.x, batch.y, batch.width})
            add(stream, batch.size, 1, GL_FLOAT);
        for (const Stream<float> stream :
             batch.primitive == Primitive::Meshes ? Streams(batch.orientation) : Streams(look))
            add(stream, batch.size, 1, GL_FLOAT);
        add(batch.color, batch.size, 4, GL_UNSIGNED_BYTE);
    }

    static constexpr std::size_t most = 12;
    std::span<const Feed> all() const { return std::span(feeds_).first(count_); }

private:
    template <class T>
    void add(Stream<T> stream, std::size_t items, GLint components, GLenum type) {
        feeds_[count_++] = {std::as_bytes(std::span(stream.data, stream.stride == 0 ? 1 : items)),
                            0, stream.stride * sizeof(T), components, type};
    }

    void add_corners(const Batch& batch, std::size_t field, GLint components, GLenum type) {
        for (std::size_t corner = 0; corner < 4; ++corner) {
            feeds_[count_++] = {std::as_bytes(std::span(batch.quads, batch.size)),
                                corner * sizeof(Vertex) + field, sizeof(Quad), components, type};
        }
    }

    std::array<Feed, most> feeds_{};
    std::size_t count_ = 0;
};

// A vertex of the shape that is instanced.
struct Corner {
    glm::vec3 place, normal;
};

std::vector<Corner> corners_of(const Mesh* mesh) {
    if (mesh == nullptr)
        return {{{0, 0, 0}, {}}, {{1, 0, 0}, {}}, {{0, 1, 0}, {}}, {{1, 1, 0}, {}}};
    std::vector<Corner> corners;
    for (std::size_t first = 0; first + 3 <= mesh->corners.size(); first += 3) {
        const std::span face = std::span(mesh->corners).subspan(first, 3);
        const glm::vec3 normal = glm::cross(face[1] - face[0], face[2] - face[0]);
        const float length = glm::length(normal);
        for (const glm::vec3 place : face)
            corners.push_back({place, length > 0 ? normal / length : glm::vec3(0)});
    }
    return corners;
}

shaders::Settings settings_for(const Batch& batch, const CachedTexture& cached) {
    const Material& material = batch.material;
    const TextureRegion& region = cached.region;
    const glm::vec2 whole(cached.texture->getSize().x, cached.texture->getSize().y);
    const glm::vec2 size(batch.texture->width, batch.texture->height);
    const glm::vec2 cells(material.frame_columns, material.frame_rows);
    const glm::vec2 clear_texels =
        glm::vec2(cells.x > 1, cells.y > 1) * (material.filter == Filter::Smooth ? 0.5F : 0.0F);
    return {{glm::vec2(region.left, region.top) / whole,
             glm::vec2(region.width, region.height) / whole},
            {cells, clear_texels * cells / size},
            {size, material.mirror_x, material.mirror_y},
            {Mesh::light[0], Mesh::light[1], Mesh::light[2], Mesh::ambient},
            {blend_state(material.blend).premultiply, cached.alpha == Alpha::Straight, 0, 0}};
}

// Binds a program and a vertex array of its own, and puts back what was bound. The array is made
// each time because contexts cannot share one, and every window has its own context.
class Bindings {
public:
    Bindings(const OpenGl& gl, GLuint program, const sf::Texture& texture) : gl_(gl) {
        gl_.make_vertex_arrays(1, &own_array_);
        gl_.bind_vertex_array(own_array_);
        gl_.use_program(program);
        sf::Texture::bind(&texture);
    }
    Bindings(const Bindings&) = delete;
    Bindings& operator=(const Bindings&) = delete;

    ~Bindings() {
        sf::Texture::bind(nullptr);
        gl_.use_program(program_);
        gl_.bind_vertex_array(array_);
        gl_.delete_vertex_arrays(1, &own_array_);
        gl_.bind_buffer(GL_ARRAY_BUFFER, buffer_);
    }

private:
    const OpenGl& gl_;
    GLuint program_ = gl_.bound(GL_CURRENT_PROGRAM);
    GLuint array_ = gl_.bound(GL_VERTEX_ARRAY_BINDING);
    GLuint buffer_ = gl_.bound(GL_ARRAY_BUFFER_BINDING);
    GLuint own_array_ = 0;
};

}  // namespace

// SFML's classes own the programs and buffers, since they can free them with no target at hand.
class Instancing::Device {
public:
    // SFML has set the view, transform and blend mode, and no texture. Returns the bytes uploaded.
    std::optional<std::size_t> draw(const Batch& batch, const CachedTexture& cached) {
        const Program* program = program_for(batch.primitive);
        if (program == nullptr) return std::nullopt;
        const Bindings bindings(gl_, program->shader.getNativeHandle(), *cached.texture);
        const Mesh* mesh = batch.primitive == Primitive::Meshes ? batch.mesh : nullptr;
        const std::optional<std::size_t> stream_bytes = attach_streams(batch);
        if (!stream_bytes) return std::nullopt;
        const std::size_t bytes = *stream_bytes + attach_shape(mesh);
        const shaders::Settings settings = settings_for(batch, cached);
        gl_.set_vectors(program->settings, sizeof settings / sizeof(glm::vec4), &settings.region.x);
        gl_.draw_instanced(mesh != nullptr ? GL_TRIANGLES : GL_TRIANGLE_STRIP, 0,
                           mesh != nullptr ? static_cast<GLsizei>(mesh->corners.size()) : 4,
                           static_cast<GLsizei>(batch.size));
        return bytes;
    }

    void release() { shapes_.clear(); }

private:
    struct Program {
        sf::Shader shader;
        GLint settings = -1;
    };

    const Program* program_for(Primitive primitive) {
        const auto index = static_cast<std::size_t>(primitive);
        Program& program = programs_[index];
        if (program.settings >= 0) return &program;
        const std::string prelude = shaders::prelude;
        if (!gl_.is_usable() || !program.shader.loadFromMemory(
                                    prelude + shaders::vertex_prelude + shaders::vertex[index],
                                    prelude + shaders::fragment)) {
            return nullptr;
        }
        program.settings = gl_.uniform_location(program.shader.getNativeHandle(), "settings");
        return &program;
    }

    void point(GLuint location, GLint components, GLenum type, std::size_t stride,
               std::size_t offset) const {
        gl_.enable_attribute(location);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
        const auto* address = reinterpret_cast<const std::byte*>(offset);
        gl_.attribute_pointer(location, components, type, type != GL_FLOAT,
                              static_cast<GLsizei>(stride), address);
    }

    // A mesh, or for null a square.
    std::size_t attach_shape(const Mesh* mesh) {
        const auto [entry, is_new] =
            shapes_.try_emplace(mesh != nullptr ? std::optional(mesh->id) : std::nullopt);
        const std::vector<Corner> corners =
            is_new && entry->second.create(1) ? corners_of(mesh) : std::vector<Corner>();
        const std::size_t bytes = corners.size() * sizeof(Corner);
        gl_.bind_buffer(GL_ARRAY_BUFFER, entry->second.getNativeHandle());
        if (bytes > 0) {
            gl_.buffer_data(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes), corners.data(),
                            GL_STATIC_DRAW);
        }
        point(0, 3, GL_FLOAT, sizeof(Corner), offsetof(Corner, place));
        if (mesh != nullptr) point(1, 3, GL_FLOAT, sizeof(Corner), offsetof(Corner, normal));
        return bytes;
    }

    std::optional<std::size_t> attach_streams(const Batch& batch) {
        const Feeds feeds(batch);
        const std::span<const Feed> all = feeds.all();
        std::array<std::size_t, Feeds::most> starts{};
        std::size_t total = 0;
        for (std::size_t i = 0; i < all.size(); ++i) {
            const auto twin = std::ranges::find_if(all, [&](const Feed& feed) {
                return feed.bytes.data() == all[i].bytes.data() &&
                       feed.bytes.size() == all[i].bytes.size();
            });
            const auto first = static_cast<std::size_t>(twin - all.begin());
            starts[i] = first < i ? starts[first] : total;
            if (first == i) total += all[i].bytes.size();
        }

        const StreamBuffer::Room room = streams_.open(total);
        if (room.memory == nullptr) return std::nullopt;
        for (std::size_t i = 0, written = 0; i < all.size(); ++i) {
            const Feed& feed = all[i];
            if (starts[i] == written) {
                std::memcpy(room.memory + written, feed.bytes.data(), feed.bytes.size());
                written += feed.bytes.size();
            }
            const auto location = static_cast<GLuint>(2 + i);
            point(location, feed.components, feed.type, feed.stride,
                  room.offset + starts[i] + feed.offset);
            gl_.attribute_divisor(location, feed.stride == 0 ? static_cast<GLuint>(batch.size) : 1);
        }
        streams_.close();
        return total;
    }

    OpenGl gl_;
    std::array<Program, shaders::vertex.size()> programs_;
    StreamBuffer streams_{gl_};
    std::map<std::optional<std::uint64_t>, sf::VertexBuffer> shapes_;  // by Mesh::id
};

Instancing::Instancing(Traffic& traffic) : traffic_(traffic) {}
Instancing::~Instancing() = default;

bool Instancing::draw(sf::RenderTarget& target, const Batch& batch, const CachedTexture& cached,
                      sf::RenderStates states) {
    if (unavailable_ || (batch.primitive == Primitive::Meshes && !batch.mesh->convex)) return false;

    // Drawing triangles with no area has SFML activate the target and apply the view and states
    // itself, so its cache of them stays true. It would not apply the transform for fewer vertices.
    const std::array<sf::Vertex, 6> nothing{};
    states.texture = nullptr;
    target.draw(nothing.data(), nothing.size(), sf::PrimitiveType::Triangles, states);

    if (!device_) device_ = std::make_unique<Device>();
    const std::optional<std::size_t> bytes = device_->draw(batch, cached);
    unavailable_ = !bytes;
    if (unavailable_) return false;
    ++traffic_.instanced_calls;
    traffic_.bytes += *bytes;
    return true;
}

void Instancing::release() {
    if (device_) device_->release();
}

}  // namespace mote::sfml
