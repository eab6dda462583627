// The quirks of pex and plist files, and files that only look like them.
#include "tests/import/designer_files.hpp"

#include <random>

namespace mote::test {
namespace {

std::string with_replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

Blend blend_of(const Keys& keys) {
    const Compilation compilation = compile_preset(as_pex(keys));
    Player player(*Effect::from_bytes(compilation.bytes));
    DrawList list;
    player.play_to(0.1).world.collect(list);
    REQUIRE(list.batches().size() == 1);
    return list.batches()[0].material.blend;
}

}  // namespace

TEST_CASE("A preset's spelling does not change its effect") {
    const std::string plist = as_plist({{"speed", "0.25"}});
    const Compilation plain = compile_preset(plist);
    REQUIRE(plain);
    CHECK(complaints(plain.diagnostics).empty());
    for (const std::string& text : {
             with_replaced(plist, "<real>0.25</real>", "<string> +.25 </string>"),
             with_replaced(plist, "<real>0.25</real>", "<real>2.5e-1</real>"),
             with_replaced(plist, "<real>400</real>", "<integer>400</integer>"),
             with_replaced(plist, "400", "400.92"),
             with_replaced(plist, "particleLifespan", "ParticleLifeSpan"),
             with_replaced(
                 plist, "<dict>",
                 "<dict><!-- edited "
                 "--><key>absolutePosition</key><false/><key>angle</key><real>-0.00</real>"),
             with_replaced(
                 plist, "<dict>",
                 "<dict><key>speed</key><real>0.25</real><key>maxRadius</key><real>70</real>"),
             "\xEF\xBB\xBF" + plist,
         }) {
        CAPTURE(text);
        const Compilation compilation = compile_preset(text);
        CHECK(complaints(compilation.diagnostics).empty());
        CHECK((compilation.bytes == plain.bytes));
    }
}

TEST_CASE("What a preset loses is named in a warning") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {as_plist({{"emissionRate", "1"}}), "'emissionRate' is not carried over"},
        {as_plist({{"positionType", "2"}}), "'positionType' is not carried over"},
        {as_plist({{"maxRadius", "__maxRadius__"}}), "does not use maxRadius"},
        {as_plist({{"yCoordFlipped", "0"}}), "is read as 1"},
        {as_plist({{"blendFuncSource", "776"}}), "blendFuncSource '776'"},
        {as_plist({{"blendFuncDestination", ""}}), "there is no blendFuncDestination"},
        {as_plist() + ">", "text after the root"},
        {with_replaced(as_plist(), "<dict>", "<dict><key>duration</key><real>3</real>"),
         "'duration' is given twice"},
        {as_pex({{"fadeInTime", "0.2"}}), "'fadeInTime' is not carried over"},
        {as_pex({{"emitterType", "2"}}), "is read as 0"},
        {as_pex({{"maxParticles", "20000"}}), "limit of 16383"},
        {as_pex({{"yCoordFlipped", "1"}, {"radialAccelVariance", "5"}}),
         "'radialAccelVariance' is not carried over"},
        {with_replaced(as_pex(), "<duration", "<animation><loops value='1'/></animation><duration"),
         "'animation' is not carried over"},
        {with_replaced(as_pex(), "<duration", "<gravity z='1'/><duration"),
         "'gravity z' is not carried over"},
    };
    for (const auto& [text, words] : cases) {
        const Compilation compilation = compile_preset(text);
        INFO(words << '\n' << complaints(compilation.diagnostics));
        CHECK(!compilation.bytes.empty());
        CHECK(compilation.count(Severity::Warning) == 1);
        CHECK(contains(complaints(compilation.diagnostics), words));
    }
}

TEST_CASE("A preset's sourcePosition gets a note, and moves nothing") {
    const Compilation placed =
        compile_preset(as_pex({{"sourcePositionx", "160"}, {"sourcePositiony", "240"}}));
    REQUIRE(placed.count(Severity::Note) == 2);
    CHECK(contains(placed.diagnostics[1].message, "sourcePosition 160,240"));
    CHECK((placed.bytes == compile_preset(as_pex()).bytes));
}

TEST_CASE("A preset's bad value is one error at its place") {
    const std::vector<std::pair<Keys, std::string>> cases{
        {{{"speed", "fast"}}, "'fast' is not a number, which speed needs"},
        {{{"speed", "nan"}}, "is not a number"},
        {{{"speed", "1,5"}}, "write a decimal point: 1.5"},
        {{{"gravityy", "−5"}}, "Unicode minus"},
        {{{"particleLifespanVariance", "1e999"}}, "too large"},
        {{{"maxParticles", "20000000"}}, "at most 16000000"},
        {{{"emitterType", "7"}}, "0 (gravity) or 1 (radial)"},
    };
    for (const auto& [keys, words] : cases) {
        const Compilation compilation = compile_preset(as_plist(keys));
        INFO(words << '\n' << complaints(compilation.diagnostics));
        REQUIRE(compilation.count(Severity::Error) == 1);
        const Diagnostic& error =
            *std::ranges::find(compilation.diagnostics, Severity::Error, &Diagnostic::severity);
        CHECK(contains(to_text(error), words));
        CHECK(
            error.source_line.substr(error.location.column - 1).starts_with(keys.begin()->second));
    }
    CHECK(contains(
        complaints(compile_preset(with_replaced(as_plist(), "<real>400</real>", "")).diagnostics),
        "'maxParticles' has no value"));
}

TEST_CASE("A preset keeps its pair of blend factors") {
    using enum BlendFactor;
    const std::vector<std::pair<std::string, BlendFactor>> factors{
        {"0", Zero},
        {"768", SrcColor},
        {"769", OneMinusSrcColor},
        {"770.0", SrcAlpha},
        {"771", OneMinusSrcAlpha},
        {"772", DstAlpha},
        {"773", OneMinusDstAlpha},
        {"774", DstColor},
        {"775", OneMinusDstColor},
        {"ONE", One},
        {"ONE_MINUS_SOURCE_ALPHA", OneMinusSrcAlpha},
        {"GL_DST_COLOR", DstColor},
        {"DESTINATION_ALPHA", DstAlpha}};
    for (const auto& [written, factor] : factors) {
        CAPTURE(written);
        CHECK(blend_of({{"blendFuncSource", written}, {"blendFuncDestination", "1"}}) ==
              Blend{BlendMode::Factors, factor, One});
        CHECK(blend_of({{"blendFuncSource", "770"}, {"blendFuncDestination", written}}) ==
              Blend{BlendMode::Factors, SrcAlpha, factor});
    }
    CHECK(blend_of({{"blendFuncSource", "1"}, {"blendFuncDestination", "771"}}).mode ==
          BlendMode::Alpha);
}

TEST_CASE("A file in another format gets a message that says what it is") {
    using namespace std::string_literals;
    const std::vector<std::pair<std::string, std::string>> cases{
        {"bplist00\xD1\x01\x02\0\0"s, "a binary property list"},
        {"<plist><dict><key>frames</key><dict/><key>metadata</key><dict/></dict></plist>",
         "a sprite sheet"},
        {"<plist><dict><key>CFBundleName</key><string>a</string></dict></plist>",
         "not one particle effect"},
        {"<plist><array/></plist>", "not one particle effect"},
        {"<plist/>", "not one particle effect"},
        {"<TextureAtlas imagePath='a.png'/>", "a sprite sheet"},
        {"<particleeffect><material name='a'/></particleeffect>", "Urho3D"},
        {"<EffekseerProject/>", "Effekseer"},
        {"Untitled\n- Delay -\nactive: false\n", "libGDX"},
        {"%YAML 1.1\n", "Unity"},
        {"[gd_scene format=3]", "Godot"},
        {"\n{\"maxParticles\": 5}", "JSON"},
        {read_text(fixtures_folder() / "dot.png"), "an image"},
    };
    for (const auto& [text, words] : cases) {
        const Compilation compilation = compile_preset(text);
        CAPTURE(words);
        REQUIRE(compilation.diagnostics.size() == 1);
        CHECK(compilation.diagnostics[0].code == "other-format");
        CHECK(contains(compilation.diagnostics[0].message, words));
    }
}

TEST_CASE("An effect can include a preset") {
    const Compilation compilation =
        compile_preset("<Effect><Include Source='whirl.plist' Position='500,0'/></Effect>");
    REQUIRE(compilation);
    const Particles particles =
        Player(*Effect::from_bytes(compilation.bytes)).play_to(3).particles();
    CHECK(particles.size() == 200);
    CHECK(mean(particles, [](auto& p) { return p.position.x; }) == near(500, 15));
}

TEST_CASE("A preset with any numbers in it plays, or is refused at one of them", "[slow]") {
    const std::array keys{"maxParticles",
                          "duration",
                          "emitterType",
                          "particleLifespan",
                          "particleLifespanVariance",
                          "speed",
                          "speedVariance",
                          "angle",
                          "angleVariance",
                          "gravityy",
                          "sourcePositionVariancex",
                          "radialAcceleration",
                          "tangentialAccelVariance",
                          "maxRadius",
                          "minRadius",
                          "rotatePerSecond",
                          "startParticleSize",
                          "finishParticleSize",
                          "finishParticleSizeVariance",
                          "rotationEnd",
                          "rotationIsDir",
                          "startColorRed",
                          "finishColorVarianceAlpha",
                          "yCoordFlipped"};
    const std::array values{"0",   "1",    "-1",       "0.00001", "-1e-30", "0.017",
                            "180", "-720", "99999.95", "1e8",     "-1e8",   ""};
    std::mt19937 random(1);
    int played = 0;
    for (int attempt = 0; attempt < 300; ++attempt) {
        Keys chosen;
        for (int i = 0; i < 6; ++i)
            chosen[keys[random() % keys.size()]] = values[random() % values.size()];
        const std::string text = attempt % 2 == 0 ? as_pex(chosen) : as_plist(chosen);
        const Compilation compilation = compile_preset(text);
        INFO(text << complaints(compilation.diagnostics));
        for (const Diagnostic& diagnostic : compilation.diagnostics) {
            if (diagnostic.severity == Severity::Error) CHECK(diagnostic.location.line > 1);
        }
        if (!compilation) continue;
        Player player(*Effect::from_bytes(compilation.bytes), {}, {.max_particles = 500});
        CHECK(std::ranges::all_of(player.play_to(0.1).particles(), is_finite));
        ++played;
    }
    CHECK(played > 200);
}

}  // namespace mote::test
