// What an editor is told.
#include <fmt/format.h>

#include <mote/fields.hpp>
#include <random>

#include "tests/lang/typed_text.hpp"

namespace mote::test {
namespace {

const std::string with_names = R"(<ParticleSystem>
  <ParticleSystem.Resources><Color Key="Ember" Value="#80FF4000"/></ParticleSystem.Resources>
  <Parameter Name="Heat" Default="1"/>
  <PointEmitter Name="spark"/>
  )";

std::string renamed(const Typed& typed, const std::string& file, const std::string& name) {
    const assist::Name found = name_at(typed.project, typed.caret).value();
    std::vector<assist::Edit> edits;
    for (const assist::Place& use : found.uses) {
        if (use.file.ends_with(file)) edits.push_back({use.range, name});
    }
    return with_edits(typed.project.text_of(EffectFiles::name_of(typed.folder / file)), edits);
}

}  // namespace

TEST_CASE("Completion offers what a place allows, in a half-typed tag too") {
    const auto [typing, offered, left_out] = GENERATE(table<std::string, std::string, std::string>({
        {"<|", "CircleEmitter", "Rate"},
        {"<PointEmitter><Tur|", "Turbulence", "Parameter"},
        {"<PointEmitter Rate='1' |", "LifeSpan", "Rate"},
        {"<PointEmitter Ra|\n<CircleEmitter/>", "Rate", "Radius"},
        {"<PointEmitter Blend='|", "Add", "Red"},
        {"<PointEmitter Color='{Curve Red, |", "Orange", "Add"},
        {"<PointEmitter Color='{|", "Curve", "Red"},
        {"<PointEmitter Color='{StaticResource |", "Ember", "Heat"},
        {"<PointEmitter Size='{Binding |", "Heat", "Ember"},
        {"<PointEmitter Size='{Expr 2 * |", "age", "spark"},
        {"<PointEmitter Size='{Expr sin(|)}'/>", "Heat", "Curve"},
        {"<PointEmitter Rate='{Expr |", "time", "age"},
        {"<PointEmitter Size='{Expr velocity.|", "x", "r"},
        {"<PointEmitter><OnDeath Emit='|", "spark", "Heat"},
        {"<PointEmitter Texture='|", "dot.png", "notes.txt"},
    }));
    INFO(typing);
    const std::set offers =
        Typed(with_names + typing, {{"dot.png", ""}, {"notes.txt", ""}}).offers();
    CHECK(offers.contains(offered));
    CHECK_FALSE(offers.contains(left_out));
}

TEST_CASE("The names that are offered in a formula are those that the compiler takes there") {
    const auto source = [](const std::string& property, const std::string& name) {
        return fmt::format("{}<PointEmitter {}='{{Expr {}}}'/></ParticleSystem>", with_names,
                           property, name);
    };
    const std::string property = GENERATE("Rate", "LifeSpan", "Size", "Drag", "Burst");
    const Typed typed(source(property, "|")), freest(source("Size", "|"));
    const std::set offers = typed.offers();
    std::size_t tried = 0;
    for (const assist::Completion& offer : complete(freest.project, freest.caret)) {
        if (offer.kind != assist::Kind::Builtin && offer.kind != assist::Kind::Parameter) continue;
        const Compilation compiled = typed.compile_as(source(property, offer.label));
        INFO(property << ' ' << offer.label);
        CHECK(offers.contains(offer.label) ==
              (std::ranges::count(compiled.diagnostics, "stage", &Diagnostic::code) == 0));
        ++tried;
    }
    CHECK(tried > 8);
}

TEST_CASE("A completion replaces what has been typed of it") {
    const Typed typed("<ParticleSystem><PointEmitter Blend='Ad|x'/></ParticleSystem>");
    const std::vector offers = complete(typed.project, typed.caret);
    const auto add = std::ranges::find(offers, "Add", &assist::Completion::label);
    REQUIRE(add != offers.end());
    CHECK(assist::with_edits(typed.text, {add->edit}) ==
          "<ParticleSystem><PointEmitter Blend='Add'/></ParticleSystem>");
}

TEST_CASE("Hover gives the reference's entry, or the author's declaration") {
    const auto hover_at = [](const std::string& typing) {
        const Typed typed(with_names + typing);
        return hover(typed.project, typed.caret).value();
    };
    CHECK(contains(hover_at("<PointEmitter><Turbulence Sc|ale='1'/>").help, "size of an eddy"));
    CHECK(contains(hover_at("<PointEmitter Size='{Expr He|at}'/>").code, "Default=\"1\""));
    CHECK(contains(hover_at("<PointEmitter Size='{Expr cl|amp(1, 2, 3)}'/>").help, "held between"));
}

TEST_CASE("Signature help counts only the commas of the call around the caret") {
    const Typed typed(with_names + "<PointEmitter Size='{Expr clamp(min(1, 2), |");
    const assist::Call call = call_around(typed.project, typed.caret).value();
    CHECK(call.signatures.at(0).label.starts_with("clamp("));
    CHECK(call.signatures.at(0).arguments.size() == 3);
    CHECK(call.argument == 1);
}

TEST_CASE("Colours are found inside curves, and are spelled with their alpha first") {
    const Typed typed(with_names + "<PointEmitter Name='Red' Color='{Curve Lime, #00F 40%}'/>");
    std::vector<std::pair<std::string_view, assist::Rgba>> found;
    for (const auto& [range, color] : swatches(typed.project))
        found.emplace_back(range.in(typed.text), color);
    CHECK(found == decltype(found){{"#80FF4000", {1, 64 / 255.0, 0, 128 / 255.0}},
                                   {"Lime", {0, 1, 0, 1}},
                                   {"#00F", {0, 0, 1, 1}}});
    CHECK(assist::spellings_of({1, 0, 0.2, 0.4}).at(0) == "#66FF0033");
    CHECK(assist::spellings_of({1, 0, 0, 1}) == std::vector<std::string>{"#FF0000", "Red"});
}

TEST_CASE("Renaming changes every use of a name, and nothing else") {
    // '@' is a use, and '~' is another thing of the same name.
    const std::string pattern = GENERATE(
        "<Parameter Name='@' Default='1'/><!-- ~ --><PointEmitter Name='~' Rate='{Binding @}' "
        "Size='{Expr 2*@+sin(@)}'/>",
        "<PointEmitter Rate='1' Size='{Expr @}'><Variable Name='@' Value='1..2'/></PointEmitter>"
        "<PointEmitter Rate='1' Size='{Expr ~}'><Variable Name='~' Value='3'/></PointEmitter>",
        "<Parameter Name='~' Default='1'/><PointEmitter Rate='1'><OnDeath Emit='@'/></PointEmitter>"
        "<PointEmitter Name='@' Size='{Expr ~}'/>",
        "<Parameter Name='@' Default='1'/><PointEmitter Rate='{Binding Path = @}'/>",
        "<ParticleSystem.Resources><Color Key='@' Value='Red'/></ParticleSystem.Resources>"
        "<PointEmitter Name='~' Rate='1' Color='{StaticResource @}'/>");
    const auto spelled = [&pattern](const std::string& name, std::size_t caret_in = 99) {
        std::string text;
        for (std::size_t use = 0; const char c : pattern)
            text += c == '~'            ? "old"
                    : c != '@'          ? std::string(1, c)
                    : use++ == caret_in ? '|' + name
                                        : name;
        return in_system(text);
    };
    for (std::size_t use = 0; std::cmp_less(use, std::ranges::count(pattern, '@')); ++use) {
        const Typed typed(spelled("old", use));
        REQUIRE(typed.compile_as(typed.text));
        CHECK_FALSE(find_fault_in_rename(typed.project, typed.caret, "fresh"));
        CHECK(renamed(typed, "a.xml", "fresh") == spelled("fresh"));
        CHECK(find_fault_in_rename(typed.project, typed.caret, "a\"<b"));
    }
}

TEST_CASE("Names are followed into an include, and from it into the files that use it") {
    const auto library = [](const std::string& key) {
        return "<ResourceDictionary><Color Key='" + key + "' Value='Red'/></ResourceDictionary>";
    };
    const auto user = [](const std::string& name, const std::string& key) {
        return in_system(
            "<ParticleSystem.Resources><ResourceDictionary Source='" + name +
            "'/></ParticleSystem.Resources><PointEmitter Rate='1' Color='{StaticResource " + key +
            "}'/>");
    };
    const Typed effect(user("lib.xml", "Em|ber"), {{"lib.xml", library("Ember")}});
    REQUIRE(effect.compile_as(effect.text));
    CHECK(name_at(effect.project, effect.caret).value().declaration.file.ends_with("lib.xml"));
    CHECK(renamed(effect, "lib.xml", "Coal") == library("Coal"));
    CHECK(links(effect.project).at(0).range.in(effect.text) == "lib.xml");

    const Typed own(library("Em|ber"), {{"b.xml", user("a.xml", "Ember")}});
    CHECK(renamed(own, "b.xml", "Coal") == user("a.xml", "Coal"));
}

TEST_CASE("A rename neither takes over another word, nor is taken over") {
    const auto effect = [](const std::string& name) {
        return in_system("<Parameter Name='|" + name +
                         "' Default='1'/><PointEmitter Rate='1' LifeSpan='2 s' Size='{Expr Age * " +
                         name + "}' Color='{Expr gold}'/>");
    };
    const Typed::Others user{{"b.xml",
                              "<Effect><Include Source='a.xml' Big='2' Scale='3'/><Include "
                              "Source='a.xml' Rotation='4'/></Effect>"}};
    const Typed big(effect("Big"), user);
    for (const char* name : {"Age", "gold", "Scale", "Delay", "Rotation"})
        CHECK(find_fault_in_rename(big.project, big.caret, name));
    CHECK_FALSE(find_fault_in_rename(big.project, big.caret, "Speed"));
    CHECK(contains(renamed(big, "b.xml", "Speed"), "Speed='2'"));
    CHECK(renamed(Typed(effect("Scale"), user), "b.xml", "Huge") == user.at("b.xml"));
    CHECK(contains(renamed(Typed(effect("s")), "a.xml", "k"), "'2 s'"));

    const Typed parent(
        in_system("<PointEmitter Rate='1'><Variable Name='|Size' Value='1'/><OnDeath "
                  "Emit='c'/></PointEmitter>"
                  "<PointEmitter Name='c' Size='{Expr parent.size}'/>"));
    CHECK(contains(renamed(parent, "a.xml", "k"), "parent.size"));
    CHECK(find_fault_in_rename(parent.project, parent.caret, "size"));
}

TEST_CASE("A number has the limits of what it stands for") {
    const Typed typed(in_system(
        "<P|ointEmitter Opacity='{Choice 0.2 *5, 1}' LifeSpan='0:1:1.5' Size='{Expr 2 * t}' "
        "Color='{Curve Black, White}' Rate='1'><Trail Time='400 ms'/></PointEmitter>"));
    const std::vector fields = fields_at(typed.project, typed.caret);
    CHECK(fields.at(0).literals.at(0).most == 1);
    CHECK(fields.at(0).literals.at(1).most > 1000);
    CHECK(std::get<double>(fields.at(1).literals.at(0).value) == 61.5);
    CHECK(with_literal(fields.at(1), 0, 62.0) == "62");
    CHECK(fields.at(2).literals.at(0).least < 0);
    CHECK(with_literal(fields.at(2), 0, 4e-7) == "{Expr 4e-07 * t}");
    CHECK(compile_source(in_system("<PointEmitter Rate='1' Size='{Expr 4e-07 * t}'/>")));
    CHECK(color_at(fields.at(3), 0.5)[0] * 255 == near(188, 0.6));
    CHECK(fields.at(5).literals.at(0).most == 60'000);
}

TEST_CASE("Advice on a part of a value does not replace all of it") {
    const Typed typed(in_system("<PointEmitter Rate='1' Size='1,5..20'/>"));
    const std::vector fixes =
        fixes_for(typed.project, typed.compile_as(typed.text).diagnostics.at(0));
    CHECK(std::ranges::all_of(fixes, [&typed](const assist::Fix& fix) {
        return contains(with_edits(typed.text, fix.edits), "..20");
    }));
}

TEST_CASE("A diagnostic's advice is an edit") {
    const auto [wrong, right] = GENERATE(table<std::string, std::string>({
        {"<PointEmitter Rat='1'/>", "<PointEmitter Rate='1'/>"},
        {"<TextEmitter Rate=“5” Text='Don’t say “no” ' X=‘1’/>",
         "<TextEmitter Rate=\"5\" Text='Don’t say “no” ' X=\"1\"/>"},
        {"<PointEmiter Rate='1'></PointEmiter>", "<PointEmitter Rate='1'></PointEmitter>"},
        {"<!--é--><PointEmitter Rate='1' Blend='Ad'/>",
         "<!--é--><PointEmitter Rate='1' Blend='Add'/>"},
        {"\r\n<PointEmitter Rate='{Expr 2 * tiem}'/>",
         "\r\n<PointEmitter Rate='{Expr 2 * time}'/>"},
    }));
    const Typed typed(in_system(wrong));
    const std::vector fixes =
        fixes_for(typed.project, typed.compile_as(typed.text).diagnostics.at(0));
    CHECK(with_edits(typed.text, fixes.at(0).edits) == in_system(right));
}

TEST_CASE("Symbols nest, and words are told apart by what they mean") {
    const Typed typed(with_names +
                      "<PointEmitter Size='{Expr sin(age) * Heat}'/></ParticleSystem>");
    const std::vector outline = symbols(typed.project);
    CHECK(std::ranges::count(outline.at(0).children, "spark", &assist::Symbol::name) == 1);
    std::map<std::string_view, assist::Kind> kinds;
    for (const assist::Highlight& own : highlights(typed.project))
        kinds[own.range.in(typed.text)] = own.kind;
    CHECK(kinds.at("sin") == assist::Kind::Function);
    CHECK(kinds.at("age") == assist::Kind::Builtin);
    CHECK(kinds.at("Heat") == assist::Kind::Parameter);
}

TEST_CASE("A curve's keys are changed without moving the others") {
    const Typed typed(in_system("<P|ointEmitter Rate='1' Size='{Curve 1, 2..3,  4, 5}'/>"));
    const assist::Field curve = fields_at(typed.project, typed.caret).at(1);
    REQUIRE(curve.keys.size() == 4);
    CHECK(with_literal(curve, 2, 3.25) == "{Curve 1, 2..3.25,  4, 5}");
    CHECK(with_key_moved(curve, 1, 0.1) == "{Curve 1, 2..3 10%,  4 66.7%, 5}");
    CHECK(with_key_moved(curve, 2, 0.1, std::pair(3, 7)) == "{Curve 1, 2..3 33.3%,  7 33.3%, 5}");
    CHECK(with_key_added(curve, 0.9, 8.0) == "{Curve 1, 2..3 33.3%,  4 66.7%, 8 90%, 5}");
    CHECK(with_key_removed(curve, 1) == "{Curve 1,  4 66.7%, 5}");
}

TEST_CASE("Every question about a gallery file that is cut anywhere has a sound answer", "[slow]") {
    std::mt19937 random(5);
    for (const fs::path& file : files_in(project_folder() / "effects", ".xml")) {
        const std::string whole = read_text(file), name = EffectFiles::name_of(file);
        for (int cut = 0; cut < 6; ++cut) {
            const std::size_t place = random() % whole.size();
            const std::string text =
                std::string(whole).erase(place, cut % 2 == 0 ? whole.size() : random() % 60);
            INFO(file << " at " << place);
            const CompileOptions options{.unsaved = {{name, text}}};
            const EffectFiles files(name, options);
            const assist::Project project(files, name);
            std::vector<assist::Range> ranges;
            for (const assist::Highlight& own : highlights(project)) ranges.push_back(own.range);
            CHECK(std::ranges::adjacent_find(ranges, [](assist::Range a, assist::Range b) {
                      return b.begin < a.end;
                  }) == ranges.end());
            for (const auto& own : swatches(project)) ranges.push_back(own.range);
            for (const auto& own : links(project)) ranges.push_back(own.range);
            for (const auto& own : symbols(project)) ranges.push_back(own.whole);
            for (const std::size_t at : {place, random() % (text.size() + 1)}) {
                for (const auto& own : complete(project, at)) ranges.push_back(own.edit.range);
                if (const auto own = hover(project, at)) ranges.push_back(own->range);
                if (const auto own = name_at(project, at)) ranges.push_back(own->range);
                call_around(project, at);
                fields_at(project, at);
            }
            assist::format(text);
            CHECK(std::ranges::all_of(ranges, [&](assist::Range range) {
                return range.begin <= range.end && range.end <= project.text().size();
            }));
        }
    }
}

}  // namespace mote::test
