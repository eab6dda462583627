// The places, normals and UVs of glTF and OBJ files.
#include <nlohmann/json.hpp>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

template <class T>
std::string bytes_of_numbers(std::initializer_list<T> numbers) {
    return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(T)};
}

// One triangle, with a place, a normal and UVs for each corner, and then its indices.
const std::string triangle_buffer =
    bytes_of_numbers<float>({0,    0,    0, 0, 0.6F, 0.8F, 0, 1, 2,    0,    0, 0,
                             0.6F, 0.8F, 1, 1, 0,    1,    0, 0, 0.6F, 0.8F, 0, 0.25F}) +
    bytes_of_numbers<std::uint16_t>({0, 1, 2, 0});

nlohmann::json triangle_scene() {
    return nlohmann::json::parse(
        R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"children": [1]}, {"mesh": 0}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2}, "indices": 3}]}],
      "buffers": [{"uri": "my%20data.bin", "byteLength": 104}],
      "bufferViews": [{"buffer": 0, "byteLength": 96, "byteStride": 32}, {"buffer": 0, "byteOffset": 96, "byteLength": 6}],
      "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                    {"bufferView": 0, "byteOffset": 12.0, "componentType": 5126, "count": 3, "type": "VEC3"},
                    {"bufferView": 0, "byteOffset": 24, "componentType": 5126, "count": 3, "type": "VEC2"},
                    {"bufferView": 1, "componentType": 5123, "count": 3, "type": "SCALAR"}]})");
}

std::string as_glb(nlohmann::json scene) {
    scene["buffers"][0].erase("uri");
    std::string text = scene.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const auto size = static_cast<std::uint32_t>(text.size());
    return "glTF" + bytes_of_numbers<std::uint32_t>({2, size + 132, size}) + "JSON" + text +
           bytes_of_numbers<std::uint32_t>({104, 0x4E4942}) + triangle_buffer;
}

Compilation compile_mesh(const std::string& name, const std::string& content) {
    const Folder folder;
    folder.write("my data.bin", triangle_buffer);
    folder.write(name, content);
    return compile_file(folder.write(
        "a.xml", in_system("<PointEmitter Burst='1' Sprite='Square' Mesh='" + name + "'/>")));
}

Mesh textured_mesh(const std::string& name, const std::string& content) {
    const Compilation compilation = compile_mesh(name, content);
    if (!compilation) FAIL(to_text(compilation.diagnostics.at(0)));
    DrawList list;
    const Player player(*Effect::from_bytes(compilation.bytes));
    player.world.collect(list);
    return *list.batches().front().mesh;
}

}  // namespace

TEST_CASE("glTF, GLB and OBJ give the same surface") {
    const auto [name, content] = GENERATE(
        table<std::string, std::string>({{"m.gltf", triangle_scene().dump(1)},
                                         {"m.gltf", "\xEF\xBB\xBF" + triangle_scene().dump()},
                                         {"m.GLB", as_glb(triangle_scene())},
                                         {"m.obj",
                                          "v 0 0 0\nv 2 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 "
                                          "0.75\nvn 0 3 4\nf 1/1/1 2/2/1 3/-1/1\n"}}));
    CAPTURE(name);
    const Mesh mesh = textured_mesh(name, content);
    REQUIRE(mesh.surface.size() == 6);  // a flat mesh is given a back
    CHECK(std::ranges::equal(
        std::span(mesh.corners).first(3),
        std::vector<glm::vec3>{{-0.5, -0.25, 0}, {0.5, -0.25, 0}, {-0.5, 0.25, 0}}));
    CHECK(glm::distance(mesh.surface[0].normal, {0, 0.6, 0.8}) < 1e-4);
    CHECK((mesh.surface[1].uv == glm::vec2(1, 1)));
    CHECK((mesh.surface[2].uv == glm::vec2(0, 0.25)));
}

TEST_CASE("A glTF node's transform moves its points and normals, with its parents'") {
    nlohmann::json scene = triangle_scene();
    scene["nodes"][0]["rotation"] = {0, 0, std::sqrt(0.5), std::sqrt(0.5)};
    scene["nodes"][1]["scale"] = {1, 2, 1};
    const Mesh mesh = textured_mesh("m.gltf", scene.dump());
    CHECK(glm::distance(mesh.corners.at(1), {0.5, 0.5, 0}) < 1e-4);
    CHECK(glm::distance(mesh.surface.at(0).normal, glm::normalize(glm::vec3(-0.3, 0, 0.8))) < 1e-4);
}

TEST_CASE("A bad glTF file is refused with its cause") {
    for (const auto& [place, value, cause] :
         std::initializer_list<std::tuple<const char*, nlohmann::json, const char*>>{
             {"/accessors/0/count", 4, "accessor 0 reaches outside"},
             {"/accessors/0/count", 2, "names vertex 2"},
             {"/accessors/2/type", "VEC4", "wrong type"},
             {"/nodes/1/children", nlohmann::json::array({0}), "cycle"},
             {"/nodes/1/mesh", 5, "mesh 5, which does not exist"},
             {"/buffers/0/uri", "lost.bin", "lost.bin"},
             {"/buffers/0/uri", "../secret.bin", "outside"},
             {"/meshes/0/primitives/0/mode", 1, "no triangle"},
             {"/extensionsRequired", nlohmann::json::array({"KHR_draco_mesh_compression"}),
              "export it without"}}) {
        nlohmann::json scene = triangle_scene();
        scene[nlohmann::json::json_pointer(place)] = value;
        const Compilation compilation = compile_mesh("m.gltf", scene.dump());
        REQUIRE(!compilation);
        INFO(to_text(compilation.diagnostics.at(0)));
        CHECK(contains(to_text(compilation.diagnostics.at(0)), cause));
    }
    const std::string whole = as_glb(triangle_scene());
    for (std::size_t size = 0; size < whole.size(); size += 37)
        CHECK(!compile_mesh("m.glb", whole.substr(0, size)));
}

}  // namespace mote::test
