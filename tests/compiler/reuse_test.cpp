// Resources, styles, libraries and includes.
#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

std::string resources(const std::string& entries) {
    return "<ParticleSystem.Resources>" + entries + "</ParticleSystem.Resources>";
}

std::string style(const std::string& attributes,
                  const std::vector<std::pair<std::string, std::string>>& setters) {
    std::string text = "<Style " + attributes + ">";
    for (const auto& [property, value] : setters)
        text.append("<Setter Property='")
            .append(property)
            .append("' Value='")
            .append(value)
            .append("'/>");
    return text + "</Style>";
}

}  // namespace

TEST_CASE("A resource means what it would if written where it is used") {
    const std::string declared = resources(
        R"(<Color x:Key='Hot'>Gold</Color><Curve x:Key='Fire'>{StaticResource Hot}, Red</Curve>
        <sys:Double x:Key='Big'>4..9</sys:Double><Vector x:Key='Down' X='0' Y='50'/><Value x:Key='Mode' Value='Add'/>
        <DoubleKeyFrameCollection x:Key='Fade'><LinearDoubleKeyFrame Value='0'/></DoubleKeyFrameCollection>)");
    CHECK(
        emit(
            declared +
                R"(<PointEmitter Burst='9' Color='{StaticResource Fire}' Size='{StaticResource ResourceKey=Big}' Blend='{StaticResource Mode}'
                 Gravity='{Expr 2 * {StaticResource Down}}' OpacityKeyFrames='{StaticResource Fade}'/>)",
            0.5) == emit("<PointEmitter Burst='9' Color='{Curve Gold, Red}' Size='4..9' "
                         "Gravity='0,100' Opacity='{Curve 1, 0}'/>",
                         0.5));
}

TEST_CASE("A local value beats a style, which beats the style that it is based on") {
    const std::string declared = resources(
        style("x:Key='Base' TargetType='Emitter'", {{"Size", "1"},
                                                    {"X", "2"},
                                                    {"Y", "3"},
                                                    {"MinLifeSpan", "5"},
                                                    {"MaxLifeSpan", "6"},
                                                    {"Burst", "1"}}) +
        style("x:Key='Derived' TargetType='{x:Type PointEmitter}' BasedOn='{StaticResource Base}'",
              {{"Size", "7"}, {"Size", "8"}, {"X", "20"}}));
    const Particle particle = emit(declared +
                                   "<PointEmitter Style='{StaticResource Derived}' Y='30' "
                                   "LifeSpan='2' ParticleWidth='9'/>")
                                  .at(0);
    CHECK(particle.position == glm::vec3(20, 30, 0));
    CHECK(particle.life == 2);
    CHECK(particle.width == 9);
    CHECK(particle.height == 8);
}

TEST_CASE("A style without a key applies to its target type") {
    const Particles particles = emit(resources(style("TargetType='LineEmitter'", {{"Size", "3"}})) +
                                     "<LineEmitter Burst='1'/><PointEmitter Burst='1'/>");
    CHECK(particles.at(0).width == 3);
    CHECK(particles.at(1).width == 8);
}

TEST_CASE("Dictionaries are searched as WPF searches them") {
    const Folder folder;
    const auto library = [](const std::string& value, const std::vector<std::string>& keys) {
        std::string text = "<ResourceDictionary>";
        for (const std::string& key : keys)
            text.append("<Number x:Key='")
                .append(key)
                .append("'>")
                .append(value)
                .append("</Number>");
        return text + "</ResourceDictionary>";
    };
    folder.write("lib/first.xml", library("1", {"a", "b", "c", "d"}));
    folder.write("lib/last.xml", library("2", {"b", "c", "d"}));
    const Effect effect = load(folder.write(
        "a.xml",
        in_system(
            resources(R"(<Number x:Key='c'>3</Number><Number x:Key='d'>3</Number>
        <ResourceDictionary><ResourceDictionary.MergedDictionaries>
          <ResourceDictionary Source='lib/first.xml'/><ResourceDictionary Source='lib\last.xml'/>
        </ResourceDictionary.MergedDictionaries></ResourceDictionary>)") +
            R"(<PointEmitter Burst='1' X='{StaticResource a}' Y='{StaticResource b}' Size='{StaticResource c}' Rotation='{StaticResource d}'>
          <PointEmitter.Resources><Number x:Key='d'>4</Number></PointEmitter.Resources></PointEmitter>)")));
    const Particle particle = Player(effect).particles().at(0);
    CHECK(particle.position == glm::vec3(1, 2, 0));
    CHECK(particle.width == 3);
    CHECK(particle.rotation == 4);
}

TEST_CASE("A file is found from the source that names it, and every file read is listed") {
    const Folder folder;
    folder.write("lib/dot.png", Bitmap{1, 1, {{1, 2, 3, 255}}});
    folder.write("lib/look.xml", "<ResourceDictionary>" +
                                     style("x:Key='S'", {{"Texture", "dot.png"}}) +
                                     "</ResourceDictionary>");
    folder.write(
        "parts/part.xml",
        in_system(resources("<ResourceDictionary Source='../lib/look.xml'/><ResourceDictionary "
                            "Source='std:fades'/>") +
                  "<PointEmitter Rate='1' Style='{StaticResource S}' Opacity='{StaticResource "
                  "FadeOut}'/>"));
    const Compilation compilation =
        compile_file(folder.write("a.xml", "<Effect><Include Source='parts/part.xml'/></Effect>"));
    CHECK(compilation.diagnostics.empty());
    CHECK(compilation.files == std::vector{folder / "a.xml", folder / "parts/part.xml",
                                           folder / "lib/look.xml", folder / "lib/dot.png"});
}

TEST_CASE("An include moves, scales, delays and tints another effect") {
    const Folder folder;
    folder.write(
        "part.xml",
        in_system(R"(<Parameter Name='Tint' Default='Red'/><Parameter Name='Big' Default='2'/>
        <Parameter Name='G' Default='0,8' Scope='World'/>
        <PointEmitter Burst='1' X='1' Velocity='4,0' Gravity='{Binding G}' Color='{Binding Tint}' Size='{Binding Big}' Rotation='{Expr time}'/>)"));
    const Effect effect = load(folder.write(
        "a.xml", R"(<Effect><Parameter Name='Heat' Default='5'/><Include Source='part.xml'/>
        <Include Source='part.xml' Position='100,0' Scale='3' Delay='0.25' Tint='Blue' Big='{Expr Heat + 1}'/></Effect>)"));
    REQUIRE(effect.parameters().size() == 2);
    Player player(effect, {.parameters = {{"Heat", 9}, {"G", glm::vec3(0, 16, 0)}}});
    const Particles particles = player.play_to(0.75).particles();
    CHECK(particles.at(0).color == Color{255, 0, 0, 255});
    CHECK(particles.at(0).width == 2);
    CHECK(particles.at(1).color == Color{0, 0, 255, 255});
    CHECK(particles.at(1).width == 30);
    CHECK(particles.at(1).position.x == about(100 + 3 * (1 + 2)));
    CHECK(particles.at(1).position.y == about(3 * 2));
    CHECK(particles.at(1).rotation == about(0.5));
}

TEST_CASE("An error in an included file shows the chain that led there") {
    const Folder folder;
    folder.write("c.xml", in_system("<PointEmitter Rat='1'/>"));
    folder.write("b.xml", "<Effect>\n\n<Include Source='c.xml'/></Effect>");
    const Compilation compilation = compile_file(folder.write(
        "a.xml", "<Effect>\n<Include Source='b.xml'/><Include Source='b.xml'/></Effect>"));
    REQUIRE(compilation.diagnostics.size() == 1);
    const std::string text = to_text(compilation.diagnostics[0]);
    CHECK(text.starts_with((folder / "c.xml").string() + ":1:"));
    CHECK(text.ends_with("included from " + (folder / "b.xml").string() +
                         ":3:18\n       = included from " + (folder / "a.xml").string() +
                         ":2:18\n"));
}

TEST_CASE("Files and resources that multiply meet a limit", "[slow]") {
    const Folder folder;
    folder.write("0.xml", in_system("<PointEmitter Rate='1' Sprite='None'/>"));
    std::string doubling = "<Number x:Key='0'>1</Number>";
    for (int i = 1; i <= 30; ++i) {
        const std::string last = std::to_string(i - 1);
        const std::string include = "<Include Source='" + last + ".xml'/>";
        folder.write(std::to_string(i) + ".xml",
                     std::string("<Effect>").append(include).append(include).append("</Effect>"));
        const std::string use = "{StaticResource " + last + "}";
        if (i <= 19)
            doubling.append("<Number x:Key='")
                .append(std::to_string(i))
                .append("'>")
                .append(use)
                .append("..")
                .append(use)
                .append("</Number>");
    }
    CHECK(compile_file(folder / "30.xml").diagnostics.at(0).code == "limit");
    CHECK(compile_source(
              in_system(resources(doubling) + "<PointEmitter Rate='{StaticResource 19}'/>"))
              .diagnostics.at(0)
              .code == "limit");
}

TEST_CASE("The gallery and the built-in library are free of warnings") {
    for (const char* folder : {"effects", "effects/std"}) {
        for (const fs::path& file : files_in(project_folder() / folder, ".xml")) {
            for (const Diagnostic& diagnostic :
                 compile_file(file, {.allow_library = true}).diagnostics)
                FAIL_CHECK(to_text(diagnostic));
        }
    }
    for (const char* name : {"Light", "Flames", "Sparks", "Puffs"}) {
        const std::string emitter =
            std::string("<PointEmitter Rate='50' Style='{StaticResource ") + name + "}'/>";
        CHECK(mean(emit(resources("<ResourceDictionary Source='std:styles'/>") + emitter, 1),
                   [](auto& p) { return p.color.a; }) > 20);
    }
}

TEST_CASE("Chains of parameters and variables neither multiply nor overflow the stack") {
    const Folder folder;
    const std::string declared = "<Parameter Name='P' Default='3'/>";
    folder.write("0.xml", in_system(declared + "<PointEmitter Burst='1' Size='{Binding P}'/>"));
    for (int i = 1; i <= 25; ++i) {
        folder.write(std::to_string(i) + ".xml",
                     std::string("<Effect>")
                         .append(declared)
                         .append("<Include Source='")
                         .append(std::to_string(i - 1))
                         .append(".xml' P='{Expr (P + P + P + P) / 4}'/></Effect>"));
    }
    CHECK(Player(load(folder / "25.xml")).particles().at(0).width == 3);

    std::string chain = "<Variable Name='v0' Value='1'/>";
    for (int i = 1; i <= 1000; ++i) {
        chain.append("<Variable Name='v")
            .append(std::to_string(i))
            .append("' Value='{Expr abs(abs(abs(v")
            .append(std::to_string(i - 1))
            .append(")))}'/>");
    }
    CHECK(compile_source(
              in_system("<PointEmitter Rate='1' Size='{Expr v1000}'>" + chain + "</PointEmitter>"))
              .diagnostics.at(0)
              .code == "limit");
}

}  // namespace mote::test
