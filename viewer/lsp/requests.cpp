#include "viewer/lsp/requests.hpp"

#include <algorithm>

#include "system/paths.hpp"

namespace mote::viewer::lsp {
namespace {

using assist::Kind;

// The protocol's numbers and names, in the order of Kind.
struct KindNames {
    int completion, symbol;
    std::string_view token;
};
constexpr std::array<KindNames, 17> kind_names{{{7, 5, "class"},
                                                {10, 7, "property"},
                                                {20, 22, "enumMember"},
                                                {14, 24, "keyword"},
                                                {3, 12, "function"},
                                                {6, 13, "variable"},
                                                {21, 14, "macro"},
                                                {6, 8, "parameter"},
                                                {6, 13, "variable"},
                                                {22, 23, "struct"},
                                                {22, 19, "struct"},
                                                {21, 14, "macro"},
                                                {16, 14, "number"},
                                                {12, 16, "number"},
                                                {24, 25, "operator"},
                                                {17, 1, "string"},
                                                {19, 1, "string"}}};
static_assert(kind_names.size() == static_cast<std::size_t>(Kind::Folder) + 1);

constexpr std::array<std::string_view, 12> token_types{
    "class", "property",  "enumMember", "keyword", "function", "variable",
    "macro", "parameter", "struct",     "number",  "operator", "string"};

const KindNames& names_of(Kind kind) { return kind_names[static_cast<std::size_t>(kind)]; }

Json markdown(std::string text) { return {{"kind", "markdown"}, {"value", std::move(text)}}; }

// No text of the author's can end the block.
std::string as_code_block(const std::string& code) {
    std::string fence = "```";
    while (code.find(fence) != std::string::npos) fence += '`';
    return fence + "xml\n" + code + '\n' + fence + "\n\n";
}

std::string as_snippet(const assist::Completion& completion) {
    std::string snippet;
    for (std::size_t i = 0; const char c : completion.edit.text) {
        if (i++ == completion.caret) snippet += "$0";
        if (c == '$' || c == '}' || c == '\\') snippet += '\\';
        snippet += c;
    }
    return snippet;
}

Error refused(std::string why) { return {ErrorCode::InvalidArgument, std::move(why)}; }

class Request {
public:
    Request(const Json& parameters, const Documents& documents, const Document& document,
            const Abilities& abilities, bool looks_around)
        : parameters_(parameters),
          documents_(documents),
          document_(document),
          abilities_(abilities),
          files_(document.file, documents.options()),
          project_(files_, to_text(document.file),
                   looks_around ? documents.files_around(document) : std::vector<std::string>()),
          lines_(project_.text()) {}

    Result<Json> completion() const {
        Json items = Json::array();
        for (assist::Completion& offer : assist::complete(project_, place())) {
            const bool is_snippet = offer.caret && abilities_.has_snippets;
            Json& item = items.emplace_back(
                Json{{"label", offer.label}, {"kind", names_of(offer.kind).completion}});
            if (!offer.detail.empty()) item["detail"] = offer.detail;
            if (!offer.help.empty()) item["documentation"] = markdown(offer.help);
            if (is_snippet) item["insertTextFormat"] = 2;
            if (is_snippet) offer.edit.text = as_snippet(offer);
            item["textEdit"] = lines_.to_json(offer.edit);
        }
        return items;
    }

    Result<Json> hover() const {
        const std::optional<assist::Hover> found = assist::hover(project_, place());
        if (!found) return Json();
        return Json{{"range", lines_.to_json(found->range)},
                    {"contents", markdown((found->code.empty() ? "" : as_code_block(found->code)) +
                                          found->help)}};
    }

    Result<Json> signature_help() const {
        const std::optional<assist::Call> call = assist::call_around(project_, place());
        if (!call) return Json();
        Json signatures = Json::array();
        for (const auto& [label, arguments] : call->signatures) {
            Json list = Json::array();
            for (const assist::Range argument : arguments)
                list.push_back({{"label", {argument.begin, argument.end}}});
            signatures.push_back({{"label", label},
                                  {"documentation", markdown(call->help)},
                                  {"parameters", std::move(list)}});
        }
        const auto fitting =
            std::ranges::find_if(call->signatures, [&](const assist::Call::Signature& own) {
                return own.arguments.size() > call->argument;
            });
        return Json{{"signatures", std::move(signatures)},
                    {"activeParameter", call->argument},
                    {"activeSignature",
                     fitting != call->signatures.end() ? fitting - call->signatures.begin() : 0}};
    }

    Result<Json> colors() const {
        return list_of(assist::swatches(project_), [this](const assist::Swatch& own) {
            return Json{{"range", lines_.to_json(own.range)},
                        {"color",
                         {{"red", own.color[0]},
                          {"green", own.color[1]},
                          {"blue", own.color[2]},
                          {"alpha", own.color[3]}}}};
        });
    }

    Result<Json> color_spellings() const {
        const Json& color = parameters_.at("color");
        return list_of(
            assist::spellings_of(
                {color.at("red"), color.at("green"), color.at("blue"), color.at("alpha")}),
            [this](const std::string& text) {
                return Json{
                    {"label", text},
                    {"textEdit", lines_.to_json({lines_.range_of(parameters_.at("range")), text})}};
            });
    }

    Result<Json> definition() const {
        if (const std::optional<assist::Name> name = assist::name_at(project_, place()))
            return locations_of({name->declaration});
        for (const assist::Link& link : assist::links(project_)) {
            if (link.range.touches(place())) return locations_of({{link.file, {}}});
        }
        return Json();
    }

    Result<Json> references() const {
        std::optional<assist::Name> name = assist::name_at(project_, place());
        if (!name) return Json();
        if (!parameters_.value("/context/includeDeclaration"_json_pointer, true))
            std::erase_if(name->uses, [&](const assist::Place& use) {
                return std::ranges::count(name->declarations, use) > 0;
            });
        return locations_of(name->uses);
    }

    Result<Json> prepare_rename() const {
        const std::optional<assist::Name> name = assist::name_at(project_, place());
        if (!name) return Json();
        if (const auto fault =
                assist::find_fault_in_rename(project_, place(), name->range.in(project_.text()));
            fault && name->declaration.file.starts_with("std:"))
            return refused(*fault);
        return lines_.to_json(name->range);
    }

    Result<Json> rename() const {
        const auto new_name = parameters_.at("newName").get<std::string>();
        if (const auto fault = assist::find_fault_in_rename(project_, place(), new_name))
            return refused(*fault);
        std::map<std::string, std::vector<assist::Edit>> edits;
        const assist::Name name = assist::name_at(project_, place()).value();
        for (const assist::Place& use : name.uses) edits[use.file].push_back({use.range, new_name});
        std::map<std::string, std::string> texts;
        Json changes = Json::object();
        for (const auto& [file, own] : edits) {
            texts[file] = assist::with_edits(project_.text_of(file), own);
            changes[documents_.uri_for(file)] = edits_of(own, Lines(project_.text_of(file)));
        }
        for (const auto& [file, text] : texts) {
            const Compilation after = documents_.compile(to_path(file), texts);
            if (after || !documents_.compile(to_path(file))) continue;
            return refused(
                "that name would break " + file + ": " +
                std::ranges::find(after.diagnostics, Severity::Error, &Diagnostic::severity)
                    ->message);
        }
        return Json{{"changes", std::move(changes)}};
    }

    Result<Json> symbols() const { return symbols_of(assist::symbols(project_)); }

    Result<Json> links() const {
        Json all = Json::array();
        for (const assist::Link& link : assist::links(project_)) {
            if (const std::string uri = documents_.uri_for(link.file); !uri.empty())
                all.push_back({{"range", lines_.to_json(link.range)}, {"target", uri}});
        }
        return all;
    }

    Result<Json> tokens() const {
        std::vector<std::size_t> data;
        Position last{0, 0};
        for (const auto& [range, kind, declares] : assist::highlights(project_)) {
            const Position begin = lines_.position_of(range.begin),
                           end = lines_.position_of(range.end);
            if (begin.line != end.line || begin.unit == end.unit) continue;
            data.insert(
                data.end(),
                {begin.line - last.line, begin.unit - (begin.line == last.line ? last.unit : 0),
                 end.unit - begin.unit,
                 static_cast<std::size_t>(std::ranges::find(token_types, names_of(kind).token) -
                                          token_types.begin()),
                 (declares ? 1U : 0U) | (kind == Kind::Builtin ? 2U : 0U)});
            last = begin;
        }
        return Json{{"data", data}};
    }

    Result<Json> formatting() const {
        const std::optional<std::string> formatted = assist::format(project_.text());
        if (!formatted || *formatted == project_.text()) return Json::array();
        return edits_of({assist::difference(project_.text(), *formatted)}, lines_);
    }

    Result<Json> quick_fixes() const {
        constexpr std::size_t most_trials = 6;
        const assist::Range asked = lines_.range_of(parameters_.at("range"));
        const Compilation now = documents_.compile(document_.file);
        Json actions = Json::array();
        for (std::size_t trials = 0; const Diagnostic& diagnostic : now.diagnostics) {
            const assist::Range own = assist::range_of(project_.text(), diagnostic.location);
            if (!diagnostic.included_from.empty() || own.begin > asked.end || own.end < asked.begin)
                continue;
            for (const assist::Fix& fix : assist::fixes_for(project_, diagnostic)) {
                if (++trials > most_trials || !mends(fix, diagnostic, now)) continue;
                actions.push_back(
                    {{"title", fix.title},
                     {"kind", "quickfix"},
                     {"diagnostics",
                      Json::array({documents_.to_json(diagnostic, document_, lines_)})},
                     {"edit", {{"changes", {{document_.uri, edits_of(fix.edits, lines_)}}}}}});
            }
        }
        return actions;
    }

private:
    std::size_t place() const { return lines_.place_of(parameters_.at("position")); }

    template <class Item, class Convert>
    static Json list_of(const std::vector<Item>& items, Convert convert) {
        Json all = Json::array();
        for (const Item& item : items) all.push_back(convert(item));
        return all;
    }

    static Json edits_of(const std::vector<assist::Edit>& edits, const Lines& lines) {
        return list_of(edits, [&lines](const assist::Edit& edit) { return lines.to_json(edit); });
    }

    Json locations_of(const std::vector<assist::Place>& places) const {
        std::map<std::string, std::pair<std::string, Lines>> files;
        Json all = Json::array();
        for (const auto& [file, range] : places) {
            if (!files.contains(file))
                files.emplace(file,
                              std::pair(documents_.uri_for(file), Lines(project_.text_of(file))));
            if (const auto& [uri, lines] = files.at(file); !uri.empty())
                all.push_back({{"uri", uri}, {"range", lines.to_json(range)}});
        }
        return all;
    }

    Json symbols_of(const std::vector<assist::Symbol>& symbols) const {
        return list_of(symbols, [this](const assist::Symbol& own) {
            return Json{{"name", own.name},
                        {"detail", own.detail},
                        {"kind", names_of(own.kind).symbol},
                        {"range", lines_.to_json(own.whole)},
                        {"selectionRange", lines_.to_json(own.name_range)},
                        {"children", symbols_of(own.children)}};
        });
    }

    // It is gone, and no other error has come in its place. Broken XML hides all other errors.
    bool mends(const assist::Fix& fix, const Diagnostic& diagnostic,
               const Compilation& before) const {
        const Compilation after = documents_.compile(
            document_.file,
            {{to_text(document_.file), assist::with_edits(project_.text(), fix.edits)}});
        const auto alike = [&diagnostic](const Compilation& in) {
            return std::ranges::count(in.diagnostics, diagnostic.message, &Diagnostic::message);
        };
        const auto is_in_its_place = [&diagnostic](const Diagnostic& other) {
            return other.severity == Severity::Error &&
                   other.location.line == diagnostic.location.line &&
                   other.location.column == diagnostic.location.column;
        };
        const bool breaks_xml =
            diagnostic.code != "xml" &&
            std::ranges::count(after.diagnostics, "xml", &Diagnostic::code) >
                std::ranges::count(before.diagnostics, "xml", &Diagnostic::code);
        return alike(after) < alike(before) && !breaks_xml &&
               std::ranges::none_of(after.diagnostics, is_in_its_place) && (after || !before);
    }

    const Json& parameters_;
    const Documents& documents_;
    const Document& document_;
    const Abilities& abilities_;
    EffectFiles files_;
    assist::Project project_;
    Lines lines_;
};

struct Method {
    std::string_view name;  // after "textDocument/"
    Result<Json> (Request::*answer)() const;
    bool looks_around = false;  // it needs the files that name the document's
};

constexpr std::array methods{Method{"codeAction", &Request::quick_fixes},
                             Method{"colorPresentation", &Request::color_spellings},
                             Method{"completion", &Request::completion},
                             Method{"definition", &Request::definition},
                             Method{"documentColor", &Request::colors},
                             Method{"documentLink", &Request::links},
                             Method{"documentSymbol", &Request::symbols},
                             Method{"formatting", &Request::formatting},
                             Method{"hover", &Request::hover},
                             Method{"prepareRename", &Request::prepare_rename},
                             Method{"references", &Request::references, true},
                             Method{"rename", &Request::rename, true},
                             Method{"semanticTokens/full", &Request::tokens},
                             Method{"signatureHelp", &Request::signature_help}};

}  // namespace

Json capabilities() {
    return {{"textDocumentSync", {{"openClose", true}, {"change", 2}, {"save", true}}},
            {"completionProvider", {{"triggerCharacters", {"<", "{", "\"", ".", "/", "="}}}},
            {"signatureHelpProvider", {{"triggerCharacters", Json::array({"(", ","})}}},
            {"renameProvider", {{"prepareProvider", true}}},
            {"codeActionProvider", {{"codeActionKinds", {"quickfix"}}}},
            {"documentLinkProvider", Json::object()},
            {"semanticTokensProvider",
             {{"full", true},
              {"legend",
               {{"tokenTypes", token_types},
                {"tokenModifiers", Json::array({"declaration", "defaultLibrary"})}}}}},
            {"colorProvider", true},
            {"definitionProvider", true},
            {"documentFormattingProvider", true},
            {"documentSymbolProvider", true},
            {"hoverProvider", true},
            {"referencesProvider", true}};
}

std::optional<Result<Json>> answer(std::string_view method, const Json& parameters,
                                   const Documents& documents, const Abilities& abilities) {
    constexpr std::string_view prefix = "textDocument/";
    const auto found = std::ranges::find(
        methods, method.starts_with(prefix) ? method.substr(prefix.size()) : "", &Method::name);
    if (found == methods.end()) return std::nullopt;
    const Document* document =
        documents.find(parameters.at("textDocument").at("uri").get<std::string>());
    // These two may not be answered with null.
    if (document == nullptr || documents.text_of(*document).size() > assist::Project::largest_file)
        return found->answer == &Request::colors || found->answer == &Request::color_spellings
                   ? Json::array()
                   : Json();
    return (Request(parameters, documents, *document, abilities, found->looks_around).*
            found->answer)();
}

}  // namespace mote::viewer::lsp
