#include "lang/text/scanner.hpp"

#include <random>

#include "tests/support/effects.hpp"

namespace mote::test {
namespace {

// Each token's kind as a letter, its text, and '~' if it is not whole.
std::string tokens_of(std::string_view text) {
    std::string shown;
    lang::Scanner scanner(text);
    while (const auto token = scanner.next()) {
        if (token->kind == lang::TokenKind::Space) continue;
        shown += std::string(shown.empty() ? "" : "|") +
                 "TCDIYSE_N=V?>/"[static_cast<int>(token->kind)] + ':';
        shown += std::string(token->text) + (token->is_whole ? "" : "~");
    }
    return shown;
}

// At the '^': the open elements, and the tag so far.
std::string around_mark(std::string text) {
    const std::size_t offset = text.find('^');
    const lang::Surroundings found = lang::surroundings_of(text.erase(offset, 1), offset);
    std::string shown;
    for (const std::string_view name : found.open) shown += std::string(name) + '/';
    for (const lang::Token& token : found.tag) shown += token.text;
    return shown;
}

}  // namespace

TEST_CASE("The scanner cuts well-formed XML as a parser would") {
    CHECK(tokens_of("<?x a='>'?><!DOCTYPE a [<!-- ' --><!ENTITY e '>'>]><a b = 'c=' d=\"/>'\">x"
                    "<!-- <b> --><![CDATA[<]]><c/></a >") ==
          "I:<?x a='>'?>|Y:<!DOCTYPE a [<!-- ' --><!ENTITY e '>'>]>|S:<a|N:b|=:=|V:'c='|N:d|=:=|"
          "V:\"/>'\"|>:>|T:x|C:<!-- <b> -->|D:<![CDATA[<]]>|S:<c|/:/>|E:</a|>:>");
}

TEST_CASE("The scanner makes sense of a half-typed tag") {
    const auto [text, tokens] = GENERATE(table<std::string, std::string>({
        {"<", "S:<"},
        {"<Poi\n<b/>", "S:<Poi|S:<b|/:/>"},
        {"<a Ra Size='1'/>", "S:<a|N:Ra|N:Size|=:=|V:'1'|/:/>"},
        {"<a Rate= Size='1'>", "S:<a|N:Rate|=:=|N:Size|=:=|V:'1'|>:>"},
        {"<a Rate=5/>", "S:<a|N:Rate|=:=|V:5|/:/>"},
        {"<a Rate='5 Size='1'/>", "S:<a|N:Rate|=:=|V:'5~|N:Size|=:=|V:'1'|/:/>"},
        {"<a Rate='{Cur/><b c='1'/>", "S:<a|N:Rate|=:=|V:'{Cur~|/:/>|S:<b|N:c|=:=|V:'1'|/:/>"},
        {"<a Rate='\n</b>", "S:<a|N:Rate|=:=|V:'~|E:</b|>:>"},
        {"<a b='{Expr t < 1}'/>", "S:<a|N:b|=:=|V:'{Expr t < 1}'|/:/>"},
        {"<a / <!-- b", "S:<a|?:/|C:<!-- b~"},
    }));
    CHECK(tokens_of(text) == tokens);
}

TEST_CASE("The scanner says what surrounds a place") {
    CHECK(around_mark("<a><b/><c></c>^</a>") == "a/");
    CHECK(around_mark("<a><b c='1' d='{Cu^/></a>") == "a/<b c='1' d='{Cu");
    CHECK(around_mark("<a><b /^></a>") == "a/<b ");
    CHECK(around_mark("<a><half\n<b><^") == "a/b/<");
    CHECK(around_mark("<a><b><c></b></x></^") == "a/</");
}

TEST_CASE("The scanner keeps every byte of any text") {
    const std::vector<std::string_view> parts{
        "<",    ">",   "/",  "=",  "'",         "\"",  " ",         "\n",      "a",
        "<!--", "-->", "<?", "?>", "<![CDATA[", "]]>", "<!DOCTYPE", {"\0", 1}, "\xFF"};
    std::mt19937 random(1);  // NOLINT(cert-*): the same texts every time
    for (int round = 0; round < 5000; ++round) {
        std::string text;
        for (std::size_t count = random() % 20; count > 0; --count)
            text += parts[random() % parts.size()];
        std::string kept;
        lang::Scanner scanner(text);
        while (const auto token = scanner.next()) {
            if (token->text.empty() || token->content().size() > token->text.size()) FAIL(text);
            kept += token->text;
        }
        if (kept != text) FAIL(text);
        const auto open = lang::surroundings_of(text, text.size()).open.size();
        if (open > static_cast<std::size_t>(std::ranges::count(text, '>'))) FAIL(text);
    }
}

}  // namespace mote::test
