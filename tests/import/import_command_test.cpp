// `mote import`, and the source that it writes.
#include <mote/import.hpp>

#include "tests/import/designer_files.hpp"

namespace mote::test {
namespace {

void copy_fixtures(const Folder& folder) { fs::copy(fixtures_folder(), folder / "old"); }

// Returns the source, having checked that it is the same effect and draws no complaint.
std::string import_faithfully(const fs::path& file) {
    const Folder folder;
    Import imported = import_file(file, folder / "new.xml");
    INFO(complaints(imported.diagnostics) << imported.source);
    REQUIRE(imported);
    for (const ImportedImage& image : imported.images)
        folder.write(image.file, Bitmap{static_cast<int>(image.width),
                                        static_cast<int>(image.height), image.pixels});
    const Compilation again = compile_file(folder.write("new.xml", imported.source),
                                           {.also_allowed = {file.parent_path()}});
    CHECK(complaints(again.diagnostics).empty());
    CHECK(again.diagnostics.empty());
    CHECK((without_file_names(again.bytes) == without_file_names(compile_file(file).bytes)));
    return std::move(imported.source);
}

// Where lines break is the writer's choice.
std::string on_one_line(const std::string& source) {
    std::string line;
    for (const char c : source) {
        if (c != ' ' && c != '\n')
            line += c;
        else if (!line.ends_with(' ') && !line.ends_with('>'))
            line += ' ';
    }
    return line;
}

}  // namespace

TEST_CASE("Each file of the corpus imports to source that compiles to the same bytes", "[shared]") {
    for (const fs::path& file : corpus_files()) {
        CAPTURE(file);
        import_faithfully(file);
    }
}

TEST_CASE("An imported preset has ranges and curves, few digits and no defaults") {
    CHECK(
        on_one_line(import_faithfully(fixtures_folder() / "torch.pex")) ==
        R"(<ParticleSystem Gravity="0,-40"><BoxEmitter Extent="24,0" Rate="150" MaxParticles="121" )"
        R"(LifeSpan="0.6..1" Speed="60..100" Angle="-90" Spread="20" )"
        R"(Size="{Curve 24..36, 6..10, Draw=Each}" Color="{Curve #FF9933, Red}" )"
        R"(ColorInterpolation="SRgb" Opacity="{Curve 0.8, 0}" Texture="new.png" )"
        R"(BlendFactors="SrcAlpha One"/></ParticleSystem>)");
    CHECK(on_one_line(import_faithfully(fixtures_folder() / "whirl.plist")) ==
          R"(<ParticleSystem><PointEmitter Rate="100" LifeSpan="2" )"
          R"(Offset="{Expr polar(mix(startRadius, 10, t), startAngle - 90 * age)}" Size="12" )"
          R"(Color="{Curve {Expr rgb(0, min(1, rand(0.3, 1.3)), 1)}, Blue}" )"
          R"(ColorInterpolation="SRgb" Opacity="{Curve 1, 0}" Texture="new.png">)"
          R"(<Variable Name="startRadius" Value="104.7..135.3"/>)"
          R"(<Variable Name="startAngle" Value="0..360"/></PointEmitter></ParticleSystem>)");
}

TEST_CASE("An imported WPF document has Mote's short forms") {
    const Folder folder;
    const fs::path file = folder.write("a.xaml", R"(<Window xmlns:E='e' Width='300'><Grid><Button/>
      <E:ParticleSystem x:Name='a &amp; "b"' Drag='0,0'>
        <E:ParticleSystem.Gravity><Vector X='0' Y='1.3'/></E:ParticleSystem.Gravity>
        <E:ParticleSystem.Emitters>
          <E:PointEmitter X='0' Y='25' MaxParticles='9' MinLifeSpan='1' MaxLifeSpan='4'
              MinVerticalVelocity='-13' MinHorizontalVelocity='-1' MaxHorizontalVelocity='1'>
            <E:PointEmitter.ColorKeyFrames>
              <LinearColorKeyFrame Value='Red' KeyTime='20%'/>
              <LinearColorKeyFrame Value='Gray' KeyTime='100%'/>
            </E:PointEmitter.ColorKeyFrames>
          </E:PointEmitter>
        </E:ParticleSystem.Emitters>
      </E:ParticleSystem></Grid></Window>)");
    CHECK(
        on_one_line(import_faithfully(file)) ==
        R"(<Effect Width="300"><ParticleSystem Name="a &amp; &quot;b&quot;" Gravity="0,1.3">)"
        R"(<PointEmitter Y="25" MaxParticles="9" LifeSpan="1..4" Velocity="-1,-13..1,0" Mass="2" )"
        R"(ParticleWidth="4..10" ParticleHeight="4..10" PositionOffset="-0.01,-0.01..0.01,0.01" )"
        R"(Opacity="{Curve 0.3, 0}" Color="{Curve White, Red 20%, Gray}"/></ParticleSystem></Effect>)");
}

TEST_CASE("An imported WPF document keeps what has no short form, and finds its files") {
    const Folder folder;
    folder.write("art/dot.png", Bitmap{1, 1, {{1, 2, 3, 255}}});
    const std::string source =
        import_faithfully(folder.write("a.xaml", R"(<Window><Window.Resources>
        <Style x:Key='Spun' TargetType='Emitter'><Setter Property='Spin' Value='90'/></Style></Window.Resources>
      <E:ParticleSystem Gravity='0,9'>
        <E:PointEmitter MaxParticles='3' Gravity='0' Spin='0' Style='{StaticResource Spun}' Texture=' art\dot.png '>
          <E:PointEmitter.ColorKeyFrames><LinearColorKeyFrame Value='Red' KeyTime='0%'/>
          </E:PointEmitter.ColorKeyFrames>
          <E:PointEmitter.SizeKeyFrames><DiscreteDoubleKeyFrame Value='2' KeyTime='1s'/></E:PointEmitter.SizeKeyFrames>
        </E:PointEmitter></E:ParticleSystem></Window>)"));
    CHECK(contains(source, "Spin=\"0\""));
    CHECK(contains(source, "<DiscreteDoubleKeyFrame"));
    CHECK(contains(source, "Mass=\"2\""));
    CHECK(contains(source, "Color=\"Red\""));
}

TEST_CASE("The playing commands take a preset, and it plays as its import does") {
    const Folder folder;
    copy_fixtures(folder);
    const Outcome outcome = folder.run(
        "set -e; mote import old/torch.pex -o torch.xml --y-axis up; mote check --werror torch.xml "
        "old/*.p[el]*\n"
        "mote export old/torch.pex --y-axis up -o a.csv; mote export torch.xml -o b.csv; cmp a.csv "
        "b.csv\n"
        "mote export old/torch.pex -o c.csv; mote explain old/whirl.plist\n"
        "mote compile old/whirl.plist -o a.mfx");
    INFO(outcome.err);
    CHECK(outcome.status == 0);
    CHECK(read_text(folder / "a.csv") != read_text(folder / "c.csv"));
    CHECK(read_image(folder / "torch.png").pixels == read_image(folder / "old/dot.png").pixels);
    CHECK(folder.run("mote check old/torch.pex --y-axis left").status == 2);
}

TEST_CASE("An import replaces nothing unasked, and never its own input") {
    const Folder folder;
    copy_fixtures(folder);
    for (const std::string name : {"a.xml", "a.png"}) {
        folder.write(name, "precious");
        const Outcome refused = folder.run("mote import old/torch.pex -o a.xml");
        CHECK(refused.status == 1);
        CHECK(contains(refused.err, "'" + name + "' exists; give --force"));
        CHECK(read_text(folder / name) == "precious");
        CHECK(folder.names() == std::vector<std::string>{name, "old"});
        CHECK(folder
                  .run("mote import old/torch.pex -o a.xml --force && mote check a.xml && rm a.xml "
                       "a.png")
                  .status == 0);
    }
    CHECK(contains(
        folder.run("cp old/torch.pex old/t.xml; mote import old/t.xml -o old/t.xml --force").err,
        "is an input"));
    CHECK(
        contains(folder.run("mote import old/torch.pex -o no/a.xml").err, "folder does not exist"));
    CHECK(folder.run("mote import old/torch.pex -o a.pex").status == 2);
    CHECK(folder.names() == std::vector<std::string>{"old"});
}

TEST_CASE(
    "An import uses a PNG that is in its place already, and converts what only has the name") {
    const Folder folder;
    copy_fixtures(folder);
    CHECK(import_file(folder / "old/torch.pex", folder / "old/torch.xml").images.empty());
    fs::rename(folder.write("dot.bmp", Bitmap{1, 1, {{1, 2, 3, 255}}}), folder / "old/dot.png");
    CHECK(import_file(folder / "old/torch.pex", folder / "old/dot.xml").images.at(0).file ==
          folder / "old/dot-texture.png");
}

TEST_CASE("An import says when there is nothing to import") {
    const Folder folder;
    folder.write("a.xml", in_system("<PointEmitter Rate='1'/>"));
    CHECK(contains(folder.run("mote import a.xml -o b.xml").err, "Mote source already"));
    CHECK(contains(folder.run("mote compile a.xml -o a.mfx && mote import a.mfx -o b.xml").err,
                   "a compiled effect"));
    CHECK(folder.run("mote import none.pex -o b.xml").status == 1);
    CHECK(!fs::exists(folder / "b.xml"));
}

}  // namespace mote::test
