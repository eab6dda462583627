// Turns source files, and the built-in library's, into Mote's markup.
#pragma once

#include "compiler/files.hpp"
#include "lang/reading/reading.hpp"

namespace mote::compiler {

inline constexpr std::size_t largest_source = std::size_t{8} << 20;

class SourceLoader final : public lang::Loader {
public:
    SourceLoader(lang::Sources& sources, Files& files, lang::Diagnostics& diagnostics)
        : sources_(sources), files_(files), diagnostics_(diagnostics) {}

    const lang::Markup* load(std::string_view path, lang::Span named_at) override;
    const lang::Markup* load_root(const std::filesystem::path& file, std::string_view bytes);

private:
    const lang::Markup* load_builtin(std::string_view name, lang::Span named_at);
    const lang::Markup* parse(const std::string& identity, std::string shown_path,
                              std::string_view bytes, std::optional<lang::Span> named_at);

    lang::Sources& sources_;
    Files& files_;
    lang::Diagnostics& diagnostics_;
    std::map<std::string, std::optional<lang::Markup>> loaded_;
};

}  // namespace mote::compiler
