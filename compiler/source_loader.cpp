#include "compiler/source_loader.hpp"

#include <algorithm>

#include "compiler/import/designer/designer.hpp"
#include "compiler/import/wpf.hpp"
#include "compiler/standard_library.hpp"
#include "lang/text/characters.hpp"
#include "lang/text/encoding.hpp"
#include "runtime/graph/envelope.hpp"
#include "system/paths.hpp"

namespace mote::compiler {
namespace {

using lang::Code;
using lang::Markup;

// Reading an element costs a thousand times as much as counting it, so this is what refuses a huge
// effect quickly.
bool charge_for_elements(const Markup& element, lang::Budget& budget) {
    const lang::ElementInfo* info = lang::find_element(element.name.chars);
    return (info == nullptr || budget.charge(info->family, 1, element.name.span)) &&
           std::ranges::all_of(element.children, [&](const Markup& child) {
               return charge_for_elements(child, budget);
           });
}

const Markup* pointer_to(const std::optional<Markup>& markup) {
    return markup ? &*markup : nullptr;
}

}  // namespace

const Markup* SourceLoader::load(std::string_view path, lang::Span named_at) {
    if (lang::same_word(path.substr(0, 4), "std:")) return load_builtin(path, named_at);
    const std::filesystem::path file = files_.resolve(path, named_at);
    const std::string identity = to_text(real_path(file));
    if (const auto known = loaded_.find(identity); known != loaded_.end())
        return pointer_to(known->second);

    if (budget_.is_spent()) return nullptr;
    const auto bytes = files_.read(file, largest_source, Code::Unreadable, named_at);
    if (!bytes || !budget_.charge(lang::Cost::SourceBytes, bytes->size(), named_at)) return nullptr;
    if (graph::has_identifier(*bytes)) {
        diagnostics_.report(Code::BadRoot, named_at,
                            fmt::format("{} is a compiled effect", lang::quoted(path)),
                            "name its source instead");
        return nullptr;
    }
    return parse(identity, to_text(file), as_text(*bytes), named_at);
}

const Markup* SourceLoader::load_root(const std::filesystem::path& file, std::string_view bytes) {
    budget_.charge(lang::Cost::SourceBytes, bytes.size(), {});
    return root_ = parse(to_text(real_path(file)), to_text(file), bytes, std::nullopt);
}

const Markup* SourceLoader::load_builtin(std::string_view name, lang::Span named_at) {
    std::vector<std::string_view> names;
    for (const BuiltinSource& source : standard_library()) {
        names.push_back(source.name);
        if (!lang::same_word(source.name, name)) continue;
        const std::string identity(source.name);
        const auto known = loaded_.find(identity);
        return known != loaded_.end() ? pointer_to(known->second)
                                      : parse(identity, identity, source.text, named_at);
    }
    diagnostics_.report(Code::Unreadable, named_at,
                        fmt::format("the built-in library has no {}", lang::quoted(name)),
                        "write " + lang::list_alternatives(names));
    return nullptr;
}

const Markup* SourceLoader::parse(const std::string& identity, std::string shown_path,
                                  std::string_view bytes, std::optional<lang::Span> named_at) {
    if (const auto other = identify_other_format(bytes)) {
        report(*other, {sources_.add(std::move(shown_path), {}, named_at)}, diagnostics_);
        return pointer_to(loaded_[identity]);
    }
    lang::Decoded decoded = lang::decode(bytes);
    const lang::FileId file =
        sources_.add(std::move(shown_path), std::move(decoded.utf8), named_at);
    std::optional<Markup>& markup = loaded_[identity];
    if (decoded.first_fault) {
        const auto at = static_cast<std::uint32_t>(*decoded.first_fault);
        diagnostics_.report(Code::Encoding, {file, at, at + 1},
                            "these bytes are not text in the file's encoding",
                            "save the file as UTF-8, or declare its encoding: <?xml "
                            "version=\"1.0\" encoding=\"windows-1252\"?>");
        return nullptr;
    }
    markup = parse_markup(sources_, file, diagnostics_, is_from_designer);
    if (!markup) return nullptr;
    if (!named_at) root_format_ = format_of(*markup);
    markup = translate(*std::move(markup));
    return pointer_to(markup);
}

std::optional<Markup> SourceLoader::translate(Markup root) {
    if (const auto other = identify_other_format(root)) {
        report(*other, root.name.span, diagnostics_);
        return std::nullopt;
    }
    if (!charge_for_elements(root, budget_)) return std::nullopt;
    switch (format_of(root)) {
        case Format::Wpf: return translate_wpf(root, diagnostics_);
        case Format::Pex:
        case Format::Plist: return translate_designer(root, y_axis_, files_, diagnostics_);
        case Format::Mote: break;
    }
    return root;
}

}  // namespace mote::compiler
