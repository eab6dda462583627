// Files as people and their editors save them.
#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

using Saving = std::pair<const char*, std::function<std::string(const std::string&)>>;

const std::string clean_file = R"(<Effect>
  <Parameter Name="Größe" Default="0.5"/>
  <ParticleSystem Gravity="0,9">
    <PointEmitter Name="café €" Rate="10" Size="{Curve 1..2,
        4 30%, 0}" Color="Red..#F80" Opacity="{Expr Größe * t}" Blend="Add">
      <PointEmitter.Velocity>3 4</PointEmitter.Velocity>
    </PointEmitter>
  </ParticleSystem>
</Effect>
)";

std::string replace_each(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string in_windows_1252(std::string text) {
    for (const auto& [utf8, byte] :
         {std::pair{"ö", "\xF6"}, {"ß", "\xDF"}, {"é", "\xE9"}, {"€", "\x80"}})
        text = replace_each(text, utf8, byte);
    return text;
}

std::string in_utf16(const std::string& text, bool big_endian) {
    std::string bytes;
    for (const char c : in_windows_1252(text)) {
        const char high = c == '\x80' ? '\x20' : '\0';
        const char low = c == '\x80' ? '\xAC' : c;
        bytes.append({big_endian ? high : low, big_endian ? low : high});
    }
    return bytes;
}

// None of these moves anything on the line of the emitter.
const std::vector<Saving> savings{
    {"a byte order mark", [](auto& text) { return "\xEF\xBB\xBF" + text; }},
    {"UTF-16", [](auto& text) { return "\xFF\xFE" + in_utf16(text, false); }},
    {"big-endian UTF-16", [](auto& text) { return "\xFE\xFF" + in_utf16(text, true); }},
    {"UTF-16 with no mark", [](auto& text) { return in_utf16(text, false); }},
    {"UTF-8 that says it is UTF-16",
     [](auto& text) { return "<?xml version='1.0' encoding='utf-16'?>" + text; }},
    {"Windows-1252",
     [](auto& text) {
         return "<?xml version='1.0' encoding='Windows-1252'?>" + in_windows_1252(text);
     }},
    {"Latin-1",
     [](auto& text) {
         return "<?xml version=\"1.0\" encoding = \"ISO-8859-1\" ?>" + in_windows_1252(text);
     }},
    {"a comment before the declaration",
     [](auto& text) {
         return " <!-- é --><?xml version='1.0' encoding='latin1'?>" + in_windows_1252(text);
     }},
    {"Latin-1 saved again as UTF-8",
     [](auto& text) { return "\xEF\xBB\xBF<?xml version='1.0' encoding='ISO-8859-1'?>" + text; }},
    {"CRLF", [](auto& text) { return replace_each(text, "\n", "\r\n"); }},
    {"CR", [](auto& text) { return replace_each(text, "\n", "\r"); }},
    {"tabs",
     [](auto& text) { return replace_each(replace_each(text, "  ", "\t\t"), "\" ", "\"\t"); }},
};

}  // namespace

TEST_CASE("A file gives the same effect, lines and columns however it is saved") {
    const auto expected = compile_bytes(clean_file);
    for (const auto& [how, save] : savings) {
        CAPTURE(how);
        CHECK((compile_bytes(save(clean_file)) == expected));
        const Compilation broken = compile_source(save(replace_each(clean_file, "Rate", "Rat")));
        REQUIRE(broken.diagnostics.size() == 1);
        CHECK(broken.diagnostics[0].location.line == 4);
        CHECK(broken.diagnostics[0].location.column == 33);
        CHECK(broken.diagnostics[0].location.length == 3);
    }
}

TEST_CASE("A file gives the same effect however it is typed") {
    const auto expected = compile_bytes(clean_file);
    const std::vector<std::pair<std::string, std::string>> changes{
        {"<Effect>", "\n\n  <?xml version='1.0'?>\n<!DOCTYPE Effect>\n<Effect>"},
        {"<Effect>", "<!-- <a> & b -- c --><Effect>"},
        {">\n", "><!-- note -->\n"},
        {">3 4<", "><!--x-->3<!--y--> <!--z-->4<!--.--> <"},
        {">3 4<", "><![CDATA[3]]> <![CDATA[4]]><"},
        {"PointEmitter", "POINTEMITTER"},
        {"Velocity", "velocity"},
        {"Rate", "rate"},
        {"Color", "COLOUR"},
        {"Add", "aDD"},
        {"Red..#F80", "RED..#f80"},
        {"Curve", "CURVE"},
        {"Expr Größe * t", "expr größe * T"},
        {"=\"", " = \" "},
        {"\" ", "\n \" "},
        {"\"", "'"},
        {"0,9", "0 , 9"},
        {"..", " .. "},
        {"{Curve", "{ Curve "},
        {"\"10\"", "\"+10\""},
        {"0,9", "+0,+9."},
        {"0.5", ".5"},
        {"0.5", "+.50"},
        {"1..2", "+1..+2"},
        {"30%", "+30.0%"},
        {"* t", "* +t"},
    };
    for (const auto& [from, to] : changes) {
        const Compilation compilation = compile_source(replace_each(clean_file, from, to));
        INFO(to << '\n'
                << (compilation.diagnostics.empty() ? "" : to_text(compilation.diagnostics[0])));
        CHECK((compilation.bytes == expected));
    }
}

TEST_CASE("A near miss gets one message that names the cause") {
    struct Slip {
        std::string from, to, words;
    };
    const std::vector<Slip> slips{
        {"\"10\"", "\"1,5\"", "decimal comma"},
        {"\"10\"", "\"0,5..1,5\"", "decimal comma"},
        {"Größe * t", "0,5 * t", "decimal"},
        {"0,9", "0,5,9,8", "not a comma for decimals"},
        {"\"10\"", "“10”", "curly quote"},
        {"\"10\"", "\"10”", "curly quote"},
        {"\"Add\"", "‘Add’", "curly quote"},
        {"0,9", "0,−9", "Unicode minus"},
        {"Größe * t", "1 − t", "Unicode minus"},
        {"\"10\"", "\"10\" Rate=\"20\"", "duplicate"},
        {"\"10\"", "\"10\" rate=\"20\"", "twice"},
        {"</Effect>", "</Effect><Effect/>", "second root"},
        {"café", "salt & pepper", "bare '&'"},
        {"café", "&nbsp;", "bare '&'"},
        {" Rate", "\u00A0Rate", "no-break"},
        {"PointEmitter Name", "PointEmitter\u00A0Name", "no-break"},
        {"  <Parameter", "\u00A0 <Parameter", "no-break"},
        {"é", "\xE9", "save the file as UTF-8"},
    };
    for (const auto& [from, to, words] : slips) {
        std::string text;
        const Compilation compilation = compile_source(replace_each(clean_file, from, to));
        for (const Diagnostic& diagnostic : compilation.diagnostics) text += to_text(diagnostic);
        INFO(to << '\n' << text);
        CHECK(compilation.count(Severity::Error) == 1);
        CHECK(contains(text, words));
    }
    // It would be misread as Latin-1.
    CHECK(compile_source("<?xml version='1.0' encoding='latin2'?>" + in_windows_1252(clean_file))
              .diagnostics.at(0)
              .code == "encoding");
}

TEST_CASE("Paths may have accents, spaces, backslashes and upper-case extensions") {
    const Folder folder;
    fs::rename(folder.write("Mes Effets/Été 1/a.png", Bitmap{1, 1, {{9, 8, 7, 255}}}),
               folder / "Mes Effets/Été 1/Étoile.PNG");
    const auto with_texture = [&folder](const std::string& path) {
        return compile_file(folder.write(
            "Mes Effets/FEU.XML", in_system("<PointEmitter Rate='1' Texture='" + path + "'/>")));
    };
    const Compilation plain = with_texture("Été 1/Étoile.PNG");
    REQUIRE(plain);
    for (const char* path :
         {"Été 1\\Étoile.PNG", " .\\Été 1\\\\Étoile.PNG ", "..\\Mes Effets/Été 1\\Étoile.PNG"})
        CHECK((with_texture(path).bytes == plain.bytes));
    CHECK(folder
              .run("cd 'Mes Effets' && mote compile FEU.XML -o FEU.MFX && mote export FEU.MFX -o "
                   "A.CSV")
              .status == 0);

    CHECK(with_texture("Été 1/Étoile.png").diagnostics.at(0).fix ==
          "did you mean 'Étoile.PNG'? Letter case matters in a file's name");
    CHECK(with_texture("ÉTé 1\\Étoile.PNG").diagnostics.at(0).fix ==
          "did you mean 'Été 1/Étoile.PNG'? Letter case matters in a file's name");
}

}  // namespace mote::test
