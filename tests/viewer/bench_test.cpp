// What `mote bench` counts. Its times are only checked to be times.
#include <nlohmann/json.hpp>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {

TEST_CASE("bench counts particles, batches and overdraw by emitter") {
    const Folder folder;
    folder.write("a.xml",
                 in_system("<PointEmitter Name='stack' Burst='30' Size='20' Rotation='0..90'/>"
                           "<PointEmitter Name='edge' Burst='4' X='50' Size='40' Blend='Add'/>"
                           "<PointEmitter Rate='100' Duration='2' LifeSpan='0.5' Sprite='None'/>"));
    const Outcome outcome =
        folder.run("mote bench a.xml --view -50,-50,100,100 --threads 2 --format json");
    REQUIRE(outcome.status == 0);
    const nlohmann::json report = nlohmann::json::parse(outcome.out);
    const nlohmann::json& emitters = report["emitters"];
    CHECK(report["frames"].get<int>() == near(2.5 * 60, 1));
    CHECK(emitters[0]["overdraw"].get<double>() == about(30 * 20 * 20 / 1e4));
    CHECK(emitters[1]["overdraw"].get<double>() == about(4 * 20 * 40 / 1e4));
    CHECK(report["all"]["overdraw"].get<double>() == about(1.2 + 0.32));
    CHECK(emitters[2]["name"] == "emitter 2");
    CHECK(emitters[2]["particles"] == 50);
    CHECK(report["all"]["particles"] == 30 + 4 + 50);
    CHECK(emitters[1]["batches"] == 1);
    CHECK(emitters[2]["batches"] == 0);
    CHECK(report["all"]["batches"] == 2);
    CHECK(emitters[2]["bytes"] >= 50 * 4);
    CHECK(emitters[2]["update_seconds"] > 0);
    CHECK(emitters[0]["collect_seconds"] > 0);

    const Outcome text =
        folder.run("mote bench a.xml --duration 0.5 | tr -s ' ' | cut -d' ' -f1,4");
    CHECK(contains(text.out, "\nstack 30\nedge 4\n"));
    CHECK(folder.run("mote bench a.xml --duration 1e6").status == 2);
}

}  // namespace mote::test
