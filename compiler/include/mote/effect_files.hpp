// For editors: the files that an effect can see, as the compiler would find and read them.
#pragma once

#include <mote/assist.hpp>
#include <mote/compiler.hpp>

namespace mote {

// A file's name is its real path, or "std:" and a built-in's name.
class EffectFiles final : public assist::Files {
public:
    // The options must outlive it.
    EffectFiles(const std::filesystem::path& effect, const CompileOptions& options);
    ~EffectFiles() override;
    EffectFiles(const EffectFiles&) = delete;
    EffectFiles& operator=(const EffectFiles&) = delete;

    static std::string name_of(const std::filesystem::path& file);

    std::string resolve(std::string_view written, std::string_view from) const override;
    std::optional<std::string> read(std::string_view file) const override;
    std::vector<std::string> list(std::string_view written, std::string_view from) const override;

private:
    struct State;
    std::unique_ptr<State> state_;
};

// The bytes of a source file, within the compiler's limit on its size.
Result<std::string> read_source(const std::filesystem::path& file);

}  // namespace mote
