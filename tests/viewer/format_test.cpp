// mote format.
#include <mote/assist.hpp>
#include <random>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

const std::string untidy =
    "<!-- é -->\n<ParticleSystem   Gravity = '0,9' ><PointEmitter Rate='1'\n Size=\"2\"> "
    "</PointEmitter> <!-- why -->\n\n\n\t<PointEmitter Burst='1'><Turbulence /></PointEmitter>\n\n"
    "</ParticleSystem >";
const std::string tidy = R"(<!-- é -->
<ParticleSystem Gravity="0,9">
  <PointEmitter Rate="1"
                Size="2"/> <!-- why -->

  <PointEmitter Burst="1">
    <Turbulence/>
  </PointEmitter>
</ParticleSystem>
)";

}  // namespace

TEST_CASE("format rewrites a file in place, as it was saved") {
    const std::string saving =
        GENERATE("cat", "sed 's/$/\\r/'", "iconv -f utf-8 -t utf-16",
                 "(echo \"<?xml version='1.0' encoding='latin1'?>\"; iconv -f utf-8 -t latin1)",
                 "sed '1s/^/\\xEF\\xBB\\xBF/'");
    const Folder folder;
    folder.write("untidy", untidy + '\n');
    folder.write("tidy", tidy);
    REQUIRE(folder.run(saving + " <untidy >a.xml; " + saving + " <tidy >b.xml").status == 0);
    const std::string before = read_text(folder / "a.xml");
    const Outcome checked = folder.run("mote format --check a.xml b.xml");
    CHECK(checked.status == 1);
    CHECK(contains(checked.err, "'a.xml' is not formatted"));
    CHECK_FALSE(contains(checked.err, "b.xml"));
    CHECK(read_text(folder / "a.xml") == before);
    CHECK(folder.run("mote format a.xml").status == 0);
    CHECK(read_text(folder / "a.xml") == read_text(folder / "b.xml"));
}

TEST_CASE("format leaves alone what it cannot be sure of, and goes on") {
    const std::string text =
        GENERATE(as<std::string>(), "<ParticleSystem>  <PointEmitter>", "<project>  <a/></project>",
                 in_system("<PointEmitter Size='{Expr 1 +}'  />"));
    const Folder folder;
    folder.write("a.xml", text);
    folder.write("b.xml", untidy);
    const Outcome outcome = folder.run("mote format a.xml b.xml");
    CHECK(outcome.status == 1);
    CHECK(contains(outcome.err, "left alone"));
    CHECK(read_text(folder / "a.xml") == text);
    CHECK(read_text(folder / "b.xml") == tidy);
}

TEST_CASE("The gallery and the built-in library are formatted") {
    const Outcome outcome = Folder().run("find '" + (project_folder() / "effects").string() +
                                         "' -name '*.xml' -exec mote format --check {} +");
    CHECK(outcome.err.empty());
    CHECK(outcome.status == 0);
}

TEST_CASE("Formatting is idempotent, and changes no compiled byte", "[slow]") {
    std::mt19937 random(3);
    for (const fs::path& file : files_in(project_folder() / "effects", ".xml")) {
        INFO(file);
        // It is laid out at random, where a line begins with a tag.
        std::string text = read_text(file);
        for (std::size_t at = 0; (at = text.find("  <", at)) != std::string::npos; at += 4)
            text.replace(at, 2, std::array{"", "\t", "\n\n\n", " "}[random() % 4]);
        const std::string once = assist::format(text).value();
        CHECK(assist::format(once) == once);
        CHECK((compile_source(once, file).bytes == compile_source(text, file).bytes));
    }
}

}  // namespace mote::test
