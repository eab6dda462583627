// Point caches: their layouts, and sequences of them.
#include <bit>
#include <nlohmann/json.hpp>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"
#include "viewer/formats/numbered_path.hpp"
#include "viewer/formats/point_cloud.hpp"
#include "viewer/platform/progress.hpp"

namespace mote::test {
namespace {

// At 0.75 s the first emitter has particles aged 0.75 and 0.25, and the second has one.
const std::string three_points = in_system(
    "<PointEmitter Position='1,2' Rate='2' LifeSpan='2' Velocity='4,-8' Size='3' "
    "Color='#33FF6600'/>"
    "<PointEmitter Burst='1' LifeSpan='5' ParticleWidth='2' ParticleHeight='10' Color='Blue'/>");

class BigEndianFields {
public:
    explicit BigEndianFields(std::string bytes) : bytes_(std::move(bytes)) {}

    std::string text(std::size_t length) {
        REQUIRE(length <= left());
        at_ += length;
        return bytes_.substr(at_ - length, length);
    }
    std::uint32_t whole(std::size_t length = 4) {
        std::uint32_t number = 0;
        for (const char byte : text(length)) number = number << 8 | static_cast<std::uint8_t>(byte);
        return number;
    }
    std::vector<float> floats(std::size_t count) {
        std::vector<float> numbers(count);
        for (float& number : numbers) number = std::bit_cast<float>(whole());
        return numbers;
    }
    std::size_t left() const { return bytes_.size() - at_; }

private:
    std::string bytes_;
    std::size_t at_ = 0;
};

nlohmann::json read_with_meshio(const Folder& folder, const std::string& name) {
    const Outcome outcome = folder.run(
        "/usr/bin/python3 -c 'import json, meshio, sys; mesh = meshio.read(sys.argv[1]); "
        "print(json.dumps({k: v.tolist() for k, v in dict(mesh.point_data, "
        "P=mesh.points).items()}))' " +
        name);
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    return nlohmann::json::parse(outcome.out);
}

}  // namespace

TEST_CASE("A .geo has the classic layout, with y up and a radius for pscale") {
    const Folder folder;
    folder.write("a.xml", three_points);
    CHECK(folder.run("mote export a.xml --time 0.75 -o a.GEO && cat a.GEO").out == R"(PGEOMETRY V5
NPoints 3 NPrims 1
NPointGroups 0 NPrimGroups 0
NPointAttrib 8 NVertexAttrib 0 NPrimAttrib 1 NAttrib 0
PointAttrib
Cd 3 float 1 1 1
Alpha 1 float 1
pscale 1 float 1
v 3 vector 0 0 0
id 1 int 0
age 1 float 0
life 1 float 0
emitter 1 int 0
4 4 0 1 (1 0.4 0 0.2 1.5 4 8 0 0 0.75 2 0)
2 0 0 1 (1 0.4 0 0.2 1.5 4 8 0 2 0.25 2 0)
0 0 0 1 (0 0 1 1 5 0 0 0 1 0.75 5 1)
PrimitiveAttrib
generator 1 index 1 mote
Part 3 0 1 2 [0]
beginExtra
endExtra
)");
}

TEST_CASE("A .bgeo has the classic layout, field by field") {
    using Floats = std::vector<float>;
    const Folder folder;
    folder.write("a.xml", three_points);
    REQUIRE(folder.run("mote export a.xml --time 0.75 -o a.bgeo").status == 0);
    BigEndianFields file(read_text(folder / "a.bgeo"));
    CHECK(file.text(5) == "BgeoV");
    for (const unsigned version_or_count : {5U, 3U, 0U, 0U, 0U, 8U, 0U, 0U, 0U})
        CHECK(file.whole() == version_or_count);

    const auto check_attribute = [&file](const std::string& name, unsigned type,
                                         const Floats& defaults) {
        CHECK(file.text(file.whole(2)) == name);
        CHECK(file.whole(2) == defaults.size());
        CHECK(file.whole() == type);
        CHECK(file.floats(defaults.size()) == defaults);
    };
    check_attribute("Cd", 0, {1, 1, 1});
    check_attribute("Alpha", 0, {1});
    check_attribute("pscale", 0, {1});
    check_attribute("v", 5, {0, 0, 0});
    check_attribute("id", 1, {0});
    check_attribute("age", 0, {0});
    check_attribute("life", 0, {0});
    check_attribute("emitter", 1, {0});

    const auto check_point = [&file](const Floats& before_id, unsigned id, const Floats& times,
                                     unsigned emitter) {
        CHECK(file.floats(12) == before_id);
        CHECK(file.whole() == id);
        CHECK(file.floats(2) == times);
        CHECK(file.whole() == emitter);
    };
    check_point({4, 4, 0, 1, 1, 0.4F, 0, 0.2F, 1.5, 4, 8, 0}, 0, {0.75, 2}, 0);
    check_point({2, 0, 0, 1, 1, 0.4F, 0, 0.2F, 1.5, 4, 8, 0}, 2, {0.25, 2}, 0);
    check_point({0, 0, 0, 1, 0, 0, 1, 1, 5, 0, 0, 0}, 1, {0.75, 5}, 1);
    CHECK(file.whole(2) == 0x00FF);
    CHECK(file.left() == 0);
}

TEST_CASE("meshio reads a .ply back") {
    const Folder folder;
    folder.write("a.xml", three_points);
    REQUIRE(folder.run("mote export a.xml --time 0.75 -o a.ply").status == 0);
    CHECK(read_with_meshio(folder, "a.ply") == nlohmann::json::parse(R"({
        "P": [[4, 4, 0], [2, 0, 0], [0, 0, 0]],
        "red": [255, 255, 0], "green": [102, 102, 0], "blue": [0, 0, 255], "alpha": [51, 51, 255],
        "pscale": [1.5, 1.5, 5], "vx": [4, 4, 0], "vy": [8, 8, 0], "vz": [0, 0, 0],
        "id": [0, 2, 1], "age": [0.75, 0.25, 0.75], "life": [2, 2, 5], "emitter": [0, 0, 1]})"));
}

TEST_CASE("A large cache holds every particle to the bit, and an empty one is well formed") {
    const Folder folder;
    const std::string source = in_system("<PointEmitter Burst='7000' LifeSpan='2' Speed='1..99'/>");
    folder.write("a.xml", source);
    REQUIRE(folder
                .run("for kind in ply geo bgeo; do mote export a.xml --frames 1..2 --fps 1 -o "
                     "\"a#.$kind\" || exit; done")
                .status == 0);
    std::vector<std::array<float, 3>> expected;
    for (const Particle& particle : play(source, 1))
        expected.push_back({particle.position.x, -particle.position.y, 0});
    CHECK((read_with_meshio(folder, "a1.ply")["P"] == nlohmann::json(expected)));

    CHECK(contains(read_text(folder / "a2.ply"), "element vertex 0\n"));
    CHECK(read_text(folder / "a2.ply").ends_with("end_header\n"));
    CHECK(contains(read_text(folder / "a2.geo"), "NPoints 0 "));
    CHECK(contains(read_text(folder / "a2.geo"), "\nPart 0 [0]\n"));
    CHECK(fs::file_size(folder / "a1.bgeo") - fs::file_size(folder / "a2.bgeo") == 7000 * 16 * 4);
}

TEST_CASE("Only 2D points are flipped, and ids stay unique and positive") {
    const std::vector<Particle> particles{
        {.emitter = 2, .id = 10, .position = {1, 2, 3}, .velocity = {4, 5, 6}, .color = {}},
        {.emitter = 1, .id = 0x4000'0000, .color = {}}};
    const viewer::PointCloud solid(particles, 3, 3);
    CHECK(solid[0].position == glm::vec3(1, 2, 3));
    CHECK(solid[0].velocity == glm::vec3(4, 5, 6));
    CHECK(viewer::PointCloud(particles, 3, 2)[0].velocity.y == -5);
    CHECK(solid[0].id == 32);
    CHECK(solid[1].id == 0x4000'0001);
}

TEST_CASE("Any range of frames has the bytes of those frames in a whole run") {
    const Folder folder;
    folder.write("a.xml", in_system(R"(
        <PointEmitter Rate='40' RatePerDistance='0.3' LifeSpan='0.2..0.9' Speed='9..99'><Turbulence/></PointEmitter>
        <PointEmitter MaxParticles='9' LifeSpan='0.1..0.4' Speed='30'/>
        <PointEmitter LifeSpan='Forever'><Burst Trigger='go' Count='3'/></PointEmitter>)"));
    const std::string kind = GENERATE("bgeo", "geo", "ply", "csv");
    const std::string command =
        "mote export a.xml --fps 29.97 --move 33.3,7 --trigger go@0.31 -o 'f.####." + kind +
        "' --frames ";
    REQUIRE(folder
                .run(command + "0..40 && mkdir whole && mv f.* whole && " + command + "17..19 && " +
                     command + "40")
                .status == 0);
    CHECK(files_in(folder / "whole", '.' + kind).size() == 41);
    const std::vector<fs::path> parts = files_in(folder / "", '.' + kind);
    REQUIRE(parts.size() == 4);
    CHECK(parts[0].filename() == "f.0017." + kind);
    CHECK(read_text(parts[0]) != read_text(parts[1]));
    for (const fs::path& part : parts)
        CHECK(read_text(part) == read_text(folder / "whole" / part.filename()));
}

TEST_CASE("Frame N is the moment N / fps") {
    const Folder folder;
    folder.write("a.xml", three_points);
    CHECK(folder
              .run("mote export a.xml --frames 18..18 --fps 24 -o 'f##.geo' && "
                   "mote export a.xml --time 0.75 -o a.geo && cmp a.geo f18.geo")
              .status == 0);
}

TEST_CASE("A sequence needs no more memory for more frames") {
    const Folder folder;
    folder.write("a.xml", in_system("<PointEmitter Burst='5000' LifeSpan='Forever' Speed='9'/>"));
    const auto peak_kilobytes = [&folder](const std::string& frames) {
        return std::stol(folder
                             .run("ASAN_OPTIONS=quarantine_size_mb=0 /usr/bin/python3 -c 'import "
                                  "resource, subprocess, sys; "
                                  "subprocess.run(sys.argv[1:], check=True); "
                                  "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)' "
                                  "mote export a.xml -o 'f####.ply' --frames " +
                                  frames)
                             .out);
    };
    // Keeping the extra frames would take 24 MB.
    CHECK(peak_kilobytes("1..105") < peak_kilobytes("1..5") + 5000);
}

TEST_CASE("A frame's number fills the last run of # in the file's own name") {
    using viewer::NumberedPath;
    CHECK((*NumberedPath::from("####.ply"))[7] == "0007.ply");
    CHECK((*NumberedPath::from("take #2/a#1.##.ply"))[123] == "take #2/a#1.123.ply");
    CHECK(!NumberedPath::from("take ##/a.ply"));
}

TEST_CASE("A terminal gets a progress bar, and a short job's log nothing") {
    CHECK(viewer::describe_progress("frames", 25, 100, 30) ==
          "frames [#####---------------] 25/100, 1:30 left");
    const Folder folder;
    folder.write("a.xml", three_points);
    const std::string command = "mote export a.xml --frames 1..9 -o 'f#.ply'";
    CHECK(folder.run(command).err.empty());
    const std::string shown = folder.run("script -qec \"" + command + "\" /dev/null").out;
    CHECK(contains(shown, "exporting [--------------------] 0/9\r"));
    CHECK(contains(shown, "exporting [####################] 9/9\r"));
    CHECK(shown.ends_with(" \r"));
}

TEST_CASE("Export lists events in place of particles") {
    const Folder folder;
    folder.write("a.xml", "<Effect><Cue Time='0.3' Event='shake' Value='0.8'/></Effect>");
    const std::string fps = GENERATE("7", "240");
    CHECK(folder.run("mote export a.xml --events --fps " + fps).out ==
          "time,event,value,emitter,id,x,y,z\n0.3,shake,0.8,cue shake,0,0,0,0\n");
    CHECK(folder.run("mote export a.xml --events -o a.ply").status == 2);
}

TEST_CASE("Export takes a tint and a flip") {
    const Folder folder;
    folder.write("a.xml",
                 in_system("<PointEmitter Burst='1' LifeSpan='2' Position='7,9' Size='4'/>"));
    CHECK(folder.run("mote export a.xml --flip --tint '#80FF0000'")
              .out.ends_with("\n0,0,1,2,-7,9,0,0,0,0,4,4,0,255,0,0,128\n"));
}

TEST_CASE("Export and render say when births were dropped") {
    const Folder folder;
    folder.write("a.xml",
                 in_system("<PointEmitter Burst='1'><OnBirth Emit='c' Count='9'/></PointEmitter>"
                           "<PointEmitter Name='c' MaxParticles='2'/>"));
    const std::string command = GENERATE("export", "render -o a.png");
    CHECK(
        contains(folder.run("mote " + command + " a.xml --time 0.5").err, "7 births were dropped"));
}

}  // namespace mote::test
