// The triangles of a glTF scene, with their normals and first UVs. Materials, skins and animations
// are not read.
#include <fmt/format.h>

#include <cstring>
#include <fstream>  // which the library uses without including it
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <mote/diagnostic.hpp>
#include <nlohmann/json.hpp>

#include "compiler/assets/json_limits.hpp"
#include "compiler/assets/meshes.hpp"
#include "runtime/graph/graph.hpp"

#define TINYGLTF_IMPLEMENTATION
#define TINYGLTF_NO_INCLUDE_JSON
#define TINYGLTF_NO_FS
#define TINYGLTF_NO_EXTERNAL_IMAGE
#define TINYGLTF_NO_STB_IMAGE
#define TINYGLTF_NO_STB_IMAGE_WRITE
#define tinygltf mote_tinygltf  // NOLINT(*-identifier-naming): a game may link a copy of its own
#include <tiny_gltf.h>

namespace mote::compiler {
namespace {

constexpr std::size_t most_gltf_values = 500'000;
constexpr std::size_t most_buffers = 8;
constexpr std::size_t most_parts = 65536;  // nodes and primitives that the scene shows

struct GltfFault {
    std::string cause;
};

template <class T>
const T& item_of(const std::vector<T>& items, int number, std::string_view noun) {
    if (number < 0 || number >= std::ssize(items))
        throw GltfFault{fmt::format("it names {} {}, which does not exist", noun, number)};
    return items[static_cast<std::size_t>(number)];
}

// The format lets a whole number be written as 12.0, which the library would pass over.
void make_numbers_whole(nlohmann::json& json) {
    if (json.is_structured()) {
        for (nlohmann::json& part : json) make_numbers_whole(part);
    } else if (json.is_number_float()) {
        const double number = json;
        if (number >= 0 && number < 1e15 && number == std::floor(number))
            json = static_cast<std::uint64_t>(number);
    }
}

// It refuses what the library would spend much on, or pass over in silence.
std::string clean_header(std::string_view text) {
    if (const Status fits = check_json_size(text, most_gltf_values); !fits)
        throw GltfFault{fits.error().message};
    nlohmann::json root = nlohmann::json::parse(text);
    if (root.value("buffers", nlohmann::json::array()).size() > most_buffers)
        throw GltfFault{fmt::format("it has more than {} buffers", most_buffers)};
    for (const nlohmann::json& required :
         root.value("extensionsRequired", nlohmann::json::array())) {
        const std::string name = required;
        if (name.find("compression") != std::string::npos ||
            name.find("instancing") != std::string::npos)
            throw GltfFault{fmt::format("it needs {}; export it without", name)};
    }
    make_numbers_whole(root);
    return root.dump();
}

// A GLB file has its whole length at byte 8, and at byte 12 that of the JSON, which begins at 20.
std::string clean_glb(std::string_view file) {
    std::array<std::uint32_t, 2> lengths{};
    std::memcpy(lengths.data(), &file[8], sizeof lengths);
    if (lengths[0] > file.size() || std::uint64_t{lengths[1]} + 20 > lengths[0])
        throw GltfFault{"it is cut short"};
    std::string header = clean_header(file.substr(20, lengths[1]));
    header.resize((header.size() + 3) / 4 * 4, ' ');
    std::string cleaned = std::string(file.substr(0, lengths[0])).replace(20, lengths[1], header);
    lengths = {static_cast<std::uint32_t>(cleaned.size()),
               static_cast<std::uint32_t>(header.size())};
    std::memcpy(&cleaned[8], lengths.data(), sizeof lengths);
    return cleaned;
}

// All that the library knows of files. Later versions insist on having every call.
template <class Callbacks>
Callbacks callbacks_of(ReadBeside& read) {
    Callbacks calls{};
    calls.user_data = &read;
    calls.FileExists = [](const std::string&, void*) { return true; };
    calls.ExpandFilePath = [](const std::string& name, void*) { return name; };
    calls.WriteWholeFile = [](std::string*, const std::string&, const std::vector<unsigned char>&,
                              void*) { return false; };
    calls.ReadWholeFile = [](std::vector<unsigned char>* out, std::string* error,
                             const std::string& name, void* reader) {
        const auto bytes = (*static_cast<ReadBeside*>(reader))(name);
        if (bytes)
            out->assign(reinterpret_cast<const unsigned char*>(bytes->data()),
                        reinterpret_cast<const unsigned char*>(bytes->data()) + bytes->size());
        if (!bytes) *error = bytes.error().message;
        return static_cast<bool>(bytes);
    };
    // It asks only so as to refuse a large file, which the reading does.
    if constexpr (requires { calls.GetFileSizeInBytes; })
        calls.GetFileSizeInBytes = [](std::size_t*, std::string*, const std::string&, void*) {
            return true;
        };
    return calls;
}

tinygltf::Model load_model(std::string_view file, const ReadBeside& read_beside) {
    const bool is_binary = file.starts_with("glTF") && file.size() >= 20;
    std::string padded = is_binary ? clean_glb(file) : clean_header(file);
    const auto size = static_cast<unsigned>(padded.size());
    padded.append(8, '\0');  // the library lets a chunk's length reach that far past the end

    ReadBeside read = read_beside;
    tinygltf::TinyGLTF loader;
    loader.SetImageLoader([](auto...) { return true; }, nullptr);
    loader.SetFsCallbacks(callbacks_of<tinygltf::FsCallbacks>(read));
    tinygltf::Model model;
    std::string error;
    std::string warning;
    const bool is_loaded =
        is_binary ? loader.LoadBinaryFromMemory(
                        &model, &error, &warning,
                        reinterpret_cast<const unsigned char*>(padded.data()), size)
                  : loader.LoadASCIIFromString(&model, &error, &warning, padded.data(), size, "");
    // It drops a primitive that it cannot read, and only says so.
    if (!is_loaded || error.find("Primitive") != std::string::npos)
        throw GltfFault{error.empty() ? "it is damaged" : error.substr(0, error.find('\n'))};
    return model;
}

// An accessor, checked against its buffer.
class Numbers {
public:
    Numbers(const tinygltf::Model& model, int number, int type)
        : accessor_(item_of(model.accessors, number, "accessor")) {
        if (accessor_.sparse.isSparse)
            throw GltfFault{fmt::format("accessor {} is sparse; export it without", number)};
        const tinygltf::BufferView& view =
            item_of(model.bufferViews, accessor_.bufferView, "buffer view");
        const std::vector<unsigned char>& buffer =
            item_of(model.buffers, view.buffer, "buffer").data;
        const int each =
            tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(accessor_.componentType));
        if (accessor_.type != type || each < 1 || each > 4)
            throw GltfFault{fmt::format("accessor {} has the wrong type", number)};
        each_ = static_cast<std::size_t>(each);
        width_ = tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(type));
        const std::size_t element = each_ * static_cast<std::size_t>(width_);
        stride_ = view.byteStride != 0 ? view.byteStride : element;
        if (std::max({view.byteOffset, view.byteLength, accessor_.byteOffset, size()}) >
                buffer.size() ||
            size() == 0 || view.byteOffset + view.byteLength > buffer.size() ||
            accessor_.byteOffset + std::uint64_t{stride_} * (size() - 1) + element >
                view.byteLength)
            throw GltfFault{fmt::format("accessor {} reaches outside its buffer", number)};
        first_ = &buffer[view.byteOffset + accessor_.byteOffset];
    }

    std::size_t size() const { return accessor_.count; }

    glm::dvec3 at(double index, double largest = 1e15) const {
        if (index < 0 || index >= static_cast<double>(size()))
            throw GltfFault{fmt::format("a face names vertex {}, but there are {}", index, size())};
        glm::dvec3 value(0);
        for (int i = 0; i < width_; ++i) {
            value[i] = component(first_ + static_cast<std::size_t>(index) * stride_ +
                                 static_cast<std::size_t>(i) * each_);
            if (!(std::fabs(value[i]) <= largest))
                throw GltfFault{fmt::format("vertex {} has a number that is too large", index)};
        }
        return value;
    }

private:
    template <class T>
    double read(const unsigned char* bytes) const {
        T value{};
        std::memcpy(&value, bytes, sizeof value);
        return std::is_integral_v<T> && accessor_.normalized
                   ? 1.0 * value / std::numeric_limits<T>::max()
                   : value;
    }

    double component(const unsigned char* bytes) const {
        switch (accessor_.componentType) {
            case TINYGLTF_COMPONENT_TYPE_BYTE: return read<std::int8_t>(bytes);
            case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return read<std::uint8_t>(bytes);
            case TINYGLTF_COMPONENT_TYPE_SHORT: return read<std::int16_t>(bytes);
            case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return read<std::uint16_t>(bytes);
            case TINYGLTF_COMPONENT_TYPE_FLOAT: return read<float>(bytes);
            default: return read<std::uint32_t>(bytes);
        }
    }

    const tinygltf::Accessor& accessor_;
    const unsigned char* first_ = nullptr;
    std::size_t each_ = 0, stride_ = 0;
    int width_ = 0;
};

glm::dmat4 transform_of(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) return glm::make_mat4(node.matrix.data());
    const std::vector<double>& q = node.rotation;
    glm::dmat4 matrix =
        q.size() == 4 ? glm::mat4_cast(glm::dquat(q[3], q[0], q[1], q[2])) : glm::dmat4(1);
    for (int axis = 0; axis < 3; ++axis) {
        if (node.scale.size() == 3) matrix[axis] *= node.scale[static_cast<std::size_t>(axis)];
        if (node.translation.size() == 3)
            matrix[3][axis] = node.translation[static_cast<std::size_t>(axis)];
    }
    return matrix;
}

class SceneReader {
public:
    explicit SceneReader(const tinygltf::Model& model) : model_(model) {}

    std::vector<MeshCorner> read() && {
        std::vector<std::pair<int, glm::dmat4>> waiting;
        const auto wait_for = [&](const std::vector<int>& nodes, const glm::dmat4& outer) {
            count_parts(nodes.size());
            for (const int node : nodes) waiting.emplace_back(node, outer);
        };
        if (model_.scenes.empty()) {
            for (const tinygltf::Mesh& mesh : model_.meshes) add_mesh(mesh, glm::dmat4(1));
        } else {
            wait_for(item_of(model_.scenes, std::max(model_.defaultScene, 0), "scene").nodes,
                     glm::dmat4(1));
        }
        for (std::size_t next = 0; next < waiting.size();) {
            const auto [number, outer] = waiting[next++];
            const tinygltf::Node& node = item_of(model_.nodes, number, "node");
            const glm::dmat4 transform = outer * transform_of(node);
            if (node.mesh >= 0) add_mesh(item_of(model_.meshes, node.mesh, "mesh"), transform);
            wait_for(node.children, transform);
        }
        return std::move(corners_);
    }

private:
    void count_parts(std::size_t more) {
        parts_ += more;
        if (parts_ > most_parts)
            throw GltfFault{
                fmt::format("its scene has a cycle, or more than {} parts", most_parts)};
    }

    void add_mesh(const tinygltf::Mesh& mesh, const glm::dmat4& transform) {
        count_parts(mesh.primitives.size());
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            if (primitive.mode >= TINYGLTF_MODE_TRIANGLES) add_triangles(primitive, transform);
        }
    }

    void add_triangles(const tinygltf::Primitive& primitive, const glm::dmat4& transform) {
        const auto attribute = [&](const char* name, int type) {
            const auto found = primitive.attributes.find(name);
            return found != primitive.attributes.end()
                       ? std::optional(Numbers(model_, found->second, type))
                       : std::nullopt;
        };
        const std::optional<Numbers> places = attribute("POSITION", TINYGLTF_TYPE_VEC3);
        const std::optional<Numbers> normals = attribute("NORMAL", TINYGLTF_TYPE_VEC3);
        const std::optional<Numbers> uvs = attribute("TEXCOORD_0", TINYGLTF_TYPE_VEC2);
        const auto indices =
            primitive.indices >= 0
                ? std::optional(Numbers(model_, primitive.indices, TINYGLTF_TYPE_SCALAR))
                : std::nullopt;
        if (!places) return;
        const glm::dmat3 of_normals = glm::transpose(glm::inverse(glm::dmat3(transform)));
        const bool is_mirrored = glm::determinant(transform) < 0;
        const std::size_t stride = primitive.mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1;
        for (std::size_t first = 0; first + 3 <= (indices ? indices->size() : places->size());
             first += stride) {
            if (corners_.size() == 3 * graph::limits::faces)
                throw GltfFault{
                    fmt::format("a mesh may have at most {} triangles", graph::limits::faces)};
            std::array face{primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : first, first + 1,
                            first + 2};
            if (is_mirrored != (primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP && first % 2 == 1))
                std::swap(face[1], face[2]);
            for (const std::size_t corner : face) {
                const double vertex = indices ? indices->at(static_cast<double>(corner)).x
                                              : static_cast<double>(corner);
                const glm::dvec3 place = transform * glm::dvec4(places->at(vertex), 1);
                if (!(glm::length(place) < 1e30))
                    throw GltfFault{"a node's transform is too large"};
                corners_.push_back(
                    {place, normals ? of_normals * normals->at(vertex) : glm::dvec3(0),
                     uvs ? std::optional(glm::dvec2(uvs->at(vertex, 1e5))) : std::nullopt});
            }
        }
    }

    const tinygltf::Model& model_;
    std::vector<MeshCorner> corners_;
    std::size_t parts_ = 0;
};

}  // namespace

Result<Mesh> decode_gltf(std::string_view file, const ReadBeside& read_beside) {
    try {
        const tinygltf::Model model = load_model(file, read_beside);
        std::optional<Mesh> mesh = finish_mesh(SceneReader(model).read(), true);
        if (mesh) return *std::move(mesh);
        return Error{ErrorCode::Damaged, "its scene has no triangle with any area"};
    } catch (const GltfFault& fault) {
        return Error{ErrorCode::Damaged, printable(fault.cause.substr(0, 300))};
    } catch (const nlohmann::json::exception& failure) {
        const std::string_view what = failure.what();
        return Error{ErrorCode::Damaged,
                     "it is not glTF: " + printable(what.substr(what.find("] ") + 2, 160))};
    }
}

}  // namespace mote::compiler
