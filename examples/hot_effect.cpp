#include "hot_effect.hpp"

#include <iostream>
#include <mote/compiler.hpp>

HotEffect::HotEffect(const std::filesystem::path& source) : files_{source}, effect_(compile()) {}

void HotEffect::refresh(mote::World& world) {
    if (read_times() == times_) return;
    const std::optional<mote::Effect> replacement = compile();
    if (!replacement) return;
    if (effect_) world.reload(*effect_, *replacement);
    effect_ = replacement;
}

HotEffect::Times HotEffect::read_times() const {
    Times times;
    std::error_code missing;
    for (const auto& file : files_) times.push_back(last_write_time(file, missing));
    return times;
}

std::optional<mote::Effect> HotEffect::compile() {
    // Read first, so that a save during the compile is not missed. If the list of files then
    // changes, so do the times, and it is compiled once more.
    times_ = read_times();
    const mote::Compilation compilation = mote::compile_file(files_.front());
    if (!compilation.files.empty()) files_ = compilation.files;
    for (const mote::Diagnostic& diagnostic : compilation.diagnostics)
        std::cerr << to_text(diagnostic);
    const mote::Result<mote::Effect> effect = mote::Effect::from_bytes(compilation.bytes);
    return effect ? std::optional(*effect) : std::nullopt;
}
