// The schema, the terminal's help and new files.
#include <mote/help.hpp>

#include "lang/text/codes.hpp"
#include "lang/vocabulary/functions.hpp"
#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

Outcome validate(const Folder& folder, const std::string& files) {
    return folder.run("mote schema -o mote.xsd && xmllint --noout --schema mote.xsd " + files);
}

// On one line, and without the marks of code.
std::string unwrapped(std::string_view text) {
    std::string line;
    for (const char c : text) {
        const bool is_gap = c == ' ' || c == '\n';
        if (c != '`' && !(is_gap && line.ends_with(' '))) line += is_gap ? ' ' : c;
    }
    return line;
}

void check_help_has(std::string_view name, std::string_view sentence) {
    CAPTURE(name, sentence);
    const std::string text = unwrapped(help_on(name).text);
    CHECK((!text.empty() && contains(text, unwrapped(sentence))));
}

}  // namespace

TEST_CASE("The gallery, the built-in library and a new file validate against the schema") {
    const Folder folder;
    REQUIRE(folder.run("mote new a.xml").status == 0);
    const std::string effects = "'" + (project_folder() / "effects").string() + "'";
    const Outcome outcome =
        validate(folder, "a.xml " + effects + "/*.xml " + effects + "/std/*.xml");
    INFO(outcome.err);
    CHECK(outcome.status == 0);
}

TEST_CASE("The schema accepts the long forms that the compiler does") {
    const Folder folder;
    folder.write("a.xml", R"(<?xml-model href="mote.xsd"?>
        <ParticleSystem xmlns:x="urn:xaml" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                        xsi:noNamespaceSchemaLocation="mote.xsd" Width="100">
          <Effect.Resources>
            <Double x:Key="n">3</Double>
            <Style Key="s"><Setter Property="Size"><Setter.Value>4</Setter.Value></Setter></Style>
            <ResourceDictionary><ResourceDictionary.MergedDictionaries>
              <ResourceDictionary Source="std:styles"/>
            </ResourceDictionary.MergedDictionaries></ResourceDictionary>
          </Effect.Resources>
          <ParticleSystem.Gravity><Vector X="0" Y="1.3"/></ParticleSystem.Gravity>
          <Include Source="b.xml" Heat="2"/>
          <ParticleSystem.Emitters>
            <PointEmitter x:Name="a" Rate="{StaticResource n}" Style="{StaticResource s}" Blend=" aDD ">
              <Emitter.Forces><Turbulence/></Emitter.Forces>
              <PointEmitter.ColorKeyFrames>
                <LinearColorKeyFrame Value="#F00" KeyTime="50%"/>
              </PointEmitter.ColorKeyFrames>
            </PointEmitter>
          </ParticleSystem.Emitters>
        </ParticleSystem>)");
    folder.write("b.xml",
                 in_system("<Parameter Name='Heat'/><PointEmitter Rate='{Binding Heat}'/>"));
    const Outcome outcome = validate(folder, "a.xml && mote check a.xml");
    INFO(outcome.err);
    CHECK(outcome.status == 0);
}

TEST_CASE("The schema refuses wrong names, keywords and places") {
    const Folder folder;
    for (const char* children :
         {"<PointEmiter/>", "<PointEmitter Rat='1'/>", "<PointEmitter Radius='1'/>",
          "<PointEmitter Blend='Ad'/>", "<Burst Count='1'/>", "text",
          "<ParticleSystem.Forces><PointEmitter/></ParticleSystem.Forces>"}) {
        folder.write("a.xml", in_system(children));
        CAPTURE(children);
        CHECK(contains(validate(folder, "a.xml").err, "a.xml fails to validate"));
    }
}

TEST_CASE("The schema explains every attribute, and offers keywords") {
    const Folder folder;
    const auto query = [&folder](const std::string& path) {
        return folder.run("mote schema | xmllint --xpath \"" + path + "\" -").out;
    };
    CHECK(query("count(//*[name()='xs:attribute'][starts-with(normalize-space(), 'Takes') or "
                "not(*)])") == "0\n");
    CHECK(query("string(//*[@name='PointEmitter']/*[@name='Rate'])").find("Births a second.") !=
          std::string::npos);
    CHECK(contains(query("/*/*[@name=/*/*[@name='PointEmitter']/*[@name='Blend']/@type]//@value"),
                   "\"Multiply\""));
}

TEST_CASE("Every word of the language has help") {
    for (const lang::ElementInfo& element : lang::all_elements()) {
        check_help_has(element.name, element.help);
        for (const lang::PropertyInfo* property : element.properties)
            check_help_has(std::string(element.name) + '.' + std::string(property->name),
                           property->help);
    }
    for (const lang::FunctionInfo& function : lang::all_functions())
        check_help_has(function.name, function.help);
    for (const lang::BuiltinInfo& builtin : lang::all_builtins())
        check_help_has(builtin.name, builtin.help);
    for (const lang::CodeInfo& code : lang::all_codes()) check_help_has(code.name, code.help);
}

TEST_CASE("docs gives each meaning of a name, and suggests one for a slip") {
    check_help_has("SPEED", "Speed: a property of every emitter");
    check_help_has("SPEED", "speed: a name in expressions");
    check_help_has("MinMass", "The low end of a range for Mass.");
    check_help_has("Emitter.Colour", "Default: White.");
    check_help_has("glow", "Sprite: a property of");
    check_help_has("gold", "#FFFFD700");
    check_help_has("expr", "computes a value");
    check_help_has("Emitter", "Shapes: PointEmitter, ");
    check_help_has("Resources", "<Effect.Resources>");
    check_help_has("Forces", "Turbulence");

    const Folder folder;
    CHECK(folder.run("mote docs turbulence").out.starts_with("Turbulence: an element\n"));
    CHECK(contains(folder.run("mote docs").out, "unknown-property"));
    for (const char* slip : {"Turbulense", "Turbulense.Scale"}) {
        const Outcome outcome = folder.run(std::string("mote docs ") + slip);
        CHECK(outcome.status == 1);
        CHECK(contains(outcome.err, "did you mean 'Turbulence'?"));
    }
    CHECK(contains(folder.run("mote docs Turbulence.Scal").err, "did you mean 'Scale'?"));
}

TEST_CASE("docs leads from a word to the names that hold it") {
    const Folder folder;
    CHECK(folder.run("mote docs collider")
              .out.ends_with("\nSee also\n  BoxCollider CircleCollider HostCollider PlaneCollider "
                             "SphereCollider\n"));
    CHECK(!contains(folder.run("mote docs Turbulence").out, "See also"));
    const Outcome outcome = folder.run("mote docs springs");
    CHECK(outcome.status == 1);
    CHECK(contains(outcome.err, "ShowSprings, SpringConstant, SpringWidth"));
}

TEST_CASE("new starts a commented effect that plays, and never replaces a file") {
    const Folder folder;
    REQUIRE(folder.run("mote new a.xml && mote check --werror a.xml").status == 0);
    CHECK(read_text(folder / "a.xml").starts_with("<!--"));
    CHECK(play(read_text(folder / "a.xml"), 1).size() > 100);

    folder.write("a.xml", "precious");
    CHECK(contains(folder.run("mote new a.xml --from campfire").err, "exists already"));
    CHECK(contains(folder.run("mote new b.xml --from bonfire").err, "campfire"));
    CHECK(contains(folder.run("mote new no/b.xml").err, "its folder does not exist"));
    CHECK(contains(folder.run("mote new firework.xml --from fireworks").err, "another name"));
    CHECK(folder.run("mote new b.txt").status == 2);
    CHECK(read_text(folder / "a.xml") == "precious");
    CHECK(folder.names() == std::vector<std::string>{"a.xml"});
}

TEST_CASE("new copies any effect of the gallery, with the files that it needs") {
    for (const fs::path& original : files_in(project_folder() / "effects", ".xml")) {
        const Folder folder;
        const Outcome outcome =
            folder.run("mkdir fx && mote new fx/mine.xml --from " + original.stem().string());
        CAPTURE(original, outcome.err);
        REQUIRE(outcome.status == 0);
        CHECK(read_text(folder / "fx/mine.xml") == read_text(original));
        CHECK(compile_file(folder / "fx/mine.xml").diagnostics.empty());
    }
    const Folder folder;
    folder.write("firework.xml", "my own");
    CHECK(contains(folder.run("mote new a.xml --from Fireworks.xml").err,
                   "keeping your 'firework.xml'"));
    CHECK(read_text(folder / "firework.xml") == "my own");
}

}  // namespace mote::test
