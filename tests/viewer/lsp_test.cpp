// mote lsp, by its protocol and from a real editor.
#include <fmt/format.h>

#include <sstream>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"
#include "viewer/lsp/places.hpp"
#include "viewer/lsp/server.hpp"
#include "viewer/lsp/transport.hpp"

namespace mote::test {
namespace {

using viewer::lsp::Json;

Json position(int line, int character) { return {{"line", line}, {"character", character}}; }

Json span_on(int line, int first, int end) {
    return {{"start", position(line, first)}, {"end", position(line, end)}};
}

// All that an editor says, and then all that it is told.
class Talk {
public:
    Talk() { ask("initialize", Json::object()); }

    void send_text(const std::string& body) {
        said_ += fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
    }
    void tell(const std::string& method, const Json& parameters) {
        send_text(Json{{"method", method}, {"params", parameters}}.dump());
    }
    int ask(const std::string& method, const Json& parameters) {
        send_text(Json{{"id", ++last_id_}, {"method", method}, {"params", parameters}}.dump());
        return last_id_;
    }
    int ask_of(const std::string& name, const std::string& method, Json more = Json::object()) {
        more["textDocument"]["uri"] = uri(name);
        return ask("textDocument/" + method, more);
    }
    void open(const std::string& name, const std::string& text) {
        tell("textDocument/didOpen", {{"textDocument", {{"uri", uri(name)}, {"text", text}}}});
    }
    std::string uri(const std::string& name) const { return viewer::lsp::uri_of(folder / name); }

    void finish() {
        ask("shutdown", {});
        std::stringstream in(said_), out;
        REQUIRE(viewer::lsp::serve(in, out, {}, {}));
        while (const std::optional<Json> message = *viewer::lsp::read_message(out)) {
            if (message->contains("method")) {
                diagnostics[message->at("params").at("uri")] =
                    message->at("params").at("diagnostics");
            } else {
                answers[message->at("id").is_null() ? 0 : message->at("id").get<int>()] = *message;
            }
        }
    }

    Folder folder;
    std::map<int, Json> answers;
    std::map<std::string, Json> diagnostics;

private:
    std::string said_;
    int last_id_ = 0;
};

}  // namespace

TEST_CASE("The server counts places in UTF-16, whatever ends the lines") {
    const std::string end = GENERATE("\n", "\r\n", "\r");
    Talk talk;
    // The fire is two units, and so the property begins at 25.
    talk.open("ä b.xml", "<ParticleSystem>" + end + "<!--é🔥--><PointEmitter  Rate='1'/>" + end +
                             "</ParticleSystem>");
    const int hover = talk.ask_of("ä b.xml", "hover", {{"position", position(1, 26)}});
    talk.tell("textDocument/didChange",
              {{"textDocument", {{"uri", talk.uri("ä b.xml")}}},
               {"contentChanges", {{{"range", span_on(1, 28, 29)}, {"text", ""}}}}});
    const int actions = talk.ask_of("ä b.xml", "codeAction", {{"range", span_on(1, 25, 25)}});
    talk.finish();
    CHECK(talk.answers.at(hover)["result"]["range"] == span_on(1, 25, 29));
    CHECK(talk.diagnostics.at(talk.uri("ä b.xml")).at(0)["range"] == span_on(1, 25, 28));
    CHECK(talk.answers.at(actions)["result"].at(0)["edit"]["changes"][talk.uri("ä b.xml")].at(0) ==
          Json{{"range", span_on(1, 25, 28)}, {"newText", "Rate"}});
}

TEST_CASE("An effect is checked against the unsaved text of its include") {
    Talk talk;
    talk.folder.write("lib.xml",
                      "<ResourceDictionary><Color Key='A' Value='Red'/></ResourceDictionary>");
    talk.open("a.xml", in_system("<ParticleSystem.Resources><ResourceDictionary "
                                 "Source='lib.xml'/></ParticleSystem.Resources><PointEmitter "
                                 "Rate='1' Color='{StaticResource A}'/>"));
    const bool is_changed = GENERATE(false, true);
    if (is_changed) talk.open("lib.xml", "<ResourceDictionary/>");
    talk.open("pom.xml", "<project><unclosed></project>");
    talk.finish();
    CHECK(talk.diagnostics.at(talk.uri("a.xml")).size() == (is_changed ? 1 : 0));
    CHECK(talk.diagnostics.at(talk.uri("pom.xml")).empty());
}

TEST_CASE("No message stops the server") {
    Talk talk;
    talk.open("a.xml", in_system("<PointEmitter Rate='1'/>"));
    for (const std::string& body : {std::string("{"), std::string("[]"), std::string("\xFF"),
                                    std::string(), std::string(R"({"id":{},"method":3})"),
                                    std::string(200'000, '[') + std::string(200'000, ']')})
        talk.send_text(body);
    talk.tell("textDocument/didChange", 3);
    const int unknown = talk.ask("no/such", {});
    const int wrong = talk.ask_of("a.xml", "hover", {{"position", "here"}});
    const int beyond = talk.ask_of("a.xml", "completion", {{"position", position(900, -5)}});
    const int unopened = talk.ask_of("b.xml", "hover", {{"position", position(0, 0)}});
    talk.open("large.xml", in_system(std::string(2 << 20, ' ')));
    const int large = talk.ask_of("large.xml", "completion", {{"position", position(0, 30)}});
    const int good = talk.ask_of("a.xml", "documentSymbol");
    talk.finish();
    CHECK(talk.answers.at(0).contains("error"));
    CHECK(talk.answers.at(unknown)["error"]["code"] == -32601);
    CHECK(talk.answers.at(wrong)["error"]["code"] == -32602);
    CHECK(talk.answers.contains(beyond));
    CHECK(talk.answers.at(unopened).at("result").is_null());
    CHECK(talk.answers.at(large).at("result").is_null());
    CHECK(talk.answers.at(good)["result"].size() == 1);
}

TEST_CASE("Neovim works with the server", "[slow]") {
    const Outcome outcome = Folder().run(
        "HOME=$PWD timeout 200 nvim --headless --clean -n -c 'luafile " +
        (project_folder() / "tests/viewer/drive_neovim.lua").string() + "' </dev/null");
    INFO(outcome.out << outcome.err);
    CHECK(contains(outcome.out, "all is as it should be"));
}

}  // namespace mote::test
