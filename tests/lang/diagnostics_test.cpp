// Each file in cases/ says what it must give, in comments under the bad lines:
//
//   <PointEmitter Rat="1"/>
//   <!--          ^^^ unknown-property: did you mean 'Rate'? -->
//
// The marks are the very characters, and the text after the colon is part of the message or fix.
#include <fmt/format.h>

#include <random>
#include <set>
#include <sstream>

#include "lang/text/codes.hpp"
#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

struct Expectation {
    std::string place, code, words;
};

std::vector<fs::path> cases() { return files_in(project_folder() / "tests/lang/cases", ".xml"); }

std::string place_of(std::size_t line, std::size_t column, std::size_t length) {
    return fmt::format("{}:{}+{}", line, column, length);
}

std::vector<Expectation> expectations_in(const std::string& source) {
    std::vector<Expectation> expected;
    std::istringstream lines(source);
    std::size_t number = 0;
    std::size_t marked = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        const std::size_t first = line.find('^');
        if (!line.starts_with("<!--") || first == std::string::npos) {
            marked = number;
            continue;
        }
        const std::size_t code = line.find(' ', first) + 1;
        const std::size_t colon = line.find(": ", code);
        expected.push_back({place_of(marked, first + 1, code - 1 - first),
                            line.substr(code, colon - code),
                            line.substr(colon + 2, line.rfind(" -->") - colon - 2)});
    }
    return expected;
}

std::string only_text(const std::string& source) {
    const Compilation compilation = compile_source(source, "a.xml");
    REQUIRE(compilation.diagnostics.size() == 1);
    return to_text(compilation.diagnostics[0]);
}

}  // namespace

TEST_CASE("Each case file gives exactly the diagnostics that it marks") {
    for (const fs::path& file : cases()) {
        const std::vector<Expectation> expected = expectations_in(read_text(file));
        const Compilation compilation =
            compile_file(file, {.root = project_folder(), .flat = file.stem() == "not-flat"});
        std::string all;
        for (const Diagnostic& diagnostic : compilation.diagnostics) all += to_text(diagnostic);
        INFO(file << '\n' << all);
        CHECK(compilation.diagnostics.size() == expected.size());
        CHECK(compilation.bytes.empty() == !compilation);
        for (std::size_t i = 0; i < std::min(expected.size(), compilation.diagnostics.size());
             ++i) {
            const Diagnostic& found = compilation.diagnostics[i];
            const std::string place =
                place_of(found.location.line, found.location.column, found.location.length);
            const bool has_words = contains(found.message + ' ' + found.fix, expected[i].words);
            if (place != expected[i].place || found.code != expected[i].code || !has_words) {
                FAIL_CHECK("expected " << expected[i].place << ' ' << expected[i].code << ": "
                                       << expected[i].words << ", found " << place);
                break;
            }
        }
    }
}

TEST_CASE("Every diagnostic code has a case file") {
    std::set<std::string> covered;
    for (const fs::path& file : cases()) {
        for (const Expectation& expectation : expectations_in(read_text(file)))
            covered.insert(expectation.code);
    }
    for (const lang::CodeInfo& code : lang::all_codes()) {
        CAPTURE(code.name);
        CHECK(covered.contains(std::string(code.name)));
    }
}

TEST_CASE("A diagnostic shows its line, a mark and the fix") {
    CHECK(
        only_text("<ParticleSystem>\r\n\t<PointEmitter Name='é' Rat='1'/>\r\n</ParticleSystem>") ==
        "a.xml:2:25: error: PointEmitter has no property 'Rat' [unknown-property]\n"
        "     2 |  <PointEmitter Name='é' Rat='1'/>\n"
        "       |                         ^~~\n"
        "       = did you mean 'Rate'?\n");
    const std::string long_line =
        only_text(in_system(std::string(5000, ' ') + "<PointEmitter Rat='1'/>"));
    CHECK(long_line.size() < 500);
    CHECK(contains(long_line, "Rat="));
}

TEST_CASE("Files in other encodings give the same effect") {
    const std::string body =
        "<ParticleSystem><PointEmitter Name='caf\xE9' Rate='1'/></ParticleSystem>";
    std::string utf16 = "\xFF\xFE";
    for (const char c : body) utf16.append({c, '\0'});
    const auto expected =
        compile_bytes("<ParticleSystem><PointEmitter Name='café' Rate='1'/></ParticleSystem>");
    CHECK(compile_bytes(utf16) == expected);
    CHECK(compile_bytes("\n<?xml version='1.0' encoding='Windows-1252'?>" + body) == expected);
    CHECK(compile_bytes("\xEF\xBB\xBF<ParticleSystem><PointEmitter Name='caf&#xE9;' "
                        "Rate='1'/></ParticleSystem>") == expected);
}

TEST_CASE("Deep nesting meets a limit") {
    const auto repeated = [](const std::string& text) {
        std::string all;
        for (int i = 0; i < 20'000; ++i) all += text;
        return all;
    };
    for (const std::string& value :
         {"{Expr " + repeated("(") + "1}", "{Expr " + repeated("-") + "1}",
          "{Expr 1" + repeated("+1") + "}", repeated("{Choice ") + "1" + repeated("}"),
          "{Expr " + repeated("True ? 1 : ") + "1}"}) {
        CHECK(contains(only_text(in_system("<PointEmitter Rate='" + value + "'/>")), "[limit]"));
    }
    CHECK(contains(only_text(repeated("<Grid>") + repeated("</Grid>")), "[limit]"));
}

TEST_CASE("Mangled source gives an effect that plays, or an error at a real place", "[slow]") {
    std::vector<fs::path> files = cases();
    for (const fs::path& file : files_in(project_folder() / "effects", ".xml"))
        files.push_back(file);
    std::mt19937 random(1);
    int played = 0;
    for (std::size_t attempt = 0; attempt < 3000; ++attempt) {
        const fs::path& file = files[attempt % files.size()];
        std::string source = read_text(file);
        const std::string piece = source.substr(random() % source.size(), random() % 4);
        source.replace(random() % source.size(), random() % 4, piece);
        const Compilation compilation = compile_source(source, file);
        const auto lines = static_cast<std::uint32_t>(std::ranges::count(source, '\n')) + 1;
        for (const Diagnostic& diagnostic : compilation.diagnostics) {
            const bool is_here = diagnostic.location.file == file.string();
            if (diagnostic.location.line == 0 || (is_here && diagnostic.location.line > lines))
                FAIL(source << to_text(diagnostic));
        }
        if (compilation && ++played % 10 == 0) {
            Player player(*Effect::from_bytes(compilation.bytes), {},
                          {.max_catch_up = 0.3, .max_particles = 10'000});
            if (!std::ranges::all_of(player.play_to(0.1).particles(), is_finite)) FAIL(source);
        }
    }
    CHECK(played > 100);
}

}  // namespace mote::test
