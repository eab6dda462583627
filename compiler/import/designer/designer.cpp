#include "compiler/import/designer/designer.hpp"

#include "compiler/import/designer/to_markup.hpp"

namespace mote::compiler {

std::optional<lang::Markup> translate_designer(const lang::Markup& root, YAxis y_axis, Files& files,
                                               lang::Diagnostics& diagnostics) {
    using namespace designer;
    Fields fields(root, diagnostics);
    const Preset preset = read_preset(fields, y_axis);
    const std::optional<FoundTexture> texture = find_texture(fields, preset.player, files);
    fields.warn_of_unread(name_of(preset.player));
    if (root.stray_tail)
        diagnostics.report(lang::Code::NotImported, *root.stray_tail,
                           "the text after the root element is ignored");
    if (fields.has_errors()) return std::nullopt;
    return to_markup(preset, texture, root.name.span);
}

}  // namespace mote::compiler
