#include "compiler/compile.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

#include "compiler/guides/guide_maker.hpp"
#include "compiler/lowering/effect.hpp"
#include "compiler/passes/passes.hpp"
#include "compiler/write.hpp"
#include "lang/reading/read_document.hpp"
#include "lang/text/characters.hpp"
#include "runtime/graph/read.hpp"
#include "runtime/graph/verify.hpp"
#include "runtime/simulation/plan/gpu_plan.hpp"
#include "system/float_mode.hpp"
#include "system/paths.hpp"

namespace mote {
namespace {

using namespace compiler;
using lang::Code;

graph::Emitter run_passes(Draft draft, const CompileOptions& options, TablePool& tables) {
    draft = infer_capacity(std::move(draft));
    if (options.optimize) draft = fold_constants(std::move(draft));
    draft = pass_to_pixels(std::move(draft));
    if (options.optimize) draft = bake_tables(std::move(draft));
    return retrace_trails(extract_programs(choose_columns(std::move(draft)), tables));
}

void check_prewarm(const graph::Effect& effect, const Element& root,
                   lang::Diagnostics& diagnostics) {
    constexpr graph::Flicks most = graph::limits::prewarm_steps;
    if (is_quick_to_play(effect, effect.prewarm, most)) return;
    diagnostics.report(
        Code::Limit, root.find(Property::Prewarm)->value,
        fmt::format("every spawn would have to play {} steps of this prewarm, and the limit is {}",
                    effect.prewarm / effect.step, most),
        fmt::format("write at most {:g} seconds; the longest LifeSpan is enough to fill an effect",
                    graph::to_seconds(most * effect.step)));
}

// "Ramp, Intensity"; empty if a flat list holds all of it.
std::string left_out_when_flat(const graph::Emitter& emitter) {
    std::vector<std::string> names;
    const auto add = [&names](const graph::Pixels& pixels) {
        std::istringstream summary(pixels.summary);
        for (std::string name; std::getline(summary >> std::ws, name, ',');) {
            if (std::ranges::count(names, name) == 0) names.push_back(name);
        }
    };
    for (const graph::Drawing& drawing : emitter.drawings) add(drawing.pixels);
    for (const graph::Strip& strip : emitter.strips) add(strip.pixels);
    return fmt::to_string(fmt::join(names, ", "));
}

void warn_if_not_flat(const std::string& left_out, lang::Span place,
                      lang::Diagnostics& diagnostics) {
    if (left_out.empty()) return;
    diagnostics.report(
        Code::NotFlat, place, "a flat renderer leaves out " + printable(left_out),
        left_out.find("Dissolve") != std::string::npos
            ? "it fades instead of dissolving; 'mote render --flat' shows what is left"
            : "'mote render --flat' shows what is left");
}

void warn_if_not_on_gpu(const graph::Effect& effect, std::span<const lang::Span> places,
                        lang::Diagnostics& diagnostics) {
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (!effect.emitters[i].on_gpu) continue;
        if (const auto obstacle = simulation::find_gpu_obstacle(effect, effect.emitters[i]))
            diagnostics.report(Code::NotOnGpu, places[i],
                               "this emitter plays on the processor, because " + *obstacle,
                               "if that is as it should be, give it Simulation=\"Cpu\"");
    }
}

// One run of the compiler.
class Run {
public:
    Run(const std::filesystem::path& file, Inputs& inputs)
        : file_(file),
          inputs_(inputs),
          options_(inputs.options),
          diagnostics_(inputs.diagnostics),
          files_(inputs.files) {
        files_.confine(file, options_);
    }

    Compilation from_file() && {
        if (const Status allowed = files_.check_inside_root(file_); !allowed)
            return refuse("cannot read the file: " + allowed.error().message, Code::OutsideRoot);
        const bool is_named_compiled = lang::same_word(to_text(file_.extension()), ".mfx");
        auto bytes =
            files_.read(file_, is_named_compiled ? graph::limits::file_bytes : largest_source);
        if (!bytes) return refuse("cannot read the file: " + bytes.error().message);
        if (!is_named_compiled && !graph::has_identifier(*bytes))
            return std::move(*this).from_source(as_text(*bytes));
        const auto effect = graph::read(*bytes);
        if (!effect) return refuse(effect.error().message);
        std::string all;
        for (std::size_t i = 0; options_.flat && i < effect->emitters.size(); ++i) {
            const std::string left_out = left_out_when_flat(effect->emitters[i]);
            if (!left_out.empty())
                all += fmt::format("{}{} in emitter {}", all.empty() ? "" : "; ", left_out, i);
        }
        if (effect->grid) all += all.empty() ? "PixelSize" : "; PixelSize";
        if (options_.flat)
            warn_if_not_flat(all, {inputs_.sources.add(to_text(file_), {})}, diagnostics_);
        return finish(*std::move(bytes));
    }

    Compilation from_source(std::string_view source) && {
        if (source.size() > largest_source)
            return refuse(fmt::format("the source is larger than {} MiB", largest_source >> 20));
        SourceLoader& loader = inputs_.loader;
        const lang::Markup* root = loader.load_root(file_, source);
        if (root == nullptr) return finish({});
        if (const auto document = read_document(*root, loader, inputs_.budget, diagnostics_))
            return finish(generate(*document));
        if (!diagnostics_.has_errors() && !options_.allow_library) {
            diagnostics_.report(
                Code::NoSystem, root->name.span,
                "a ResourceDictionary is a library, with nothing to play",
                "name it in an effect's Resources, with <ResourceDictionary Source=\"...\"/>");
        }
        return finish({});
    }

private:
    // A document with errors is lowered too, since that finds more of them, such as missing images.
    std::vector<std::byte> generate(const lang::Document& document) {
        Assets assets(files_, inputs_.budget, diagnostics_);
        Flipbooks flipbooks(assets, files_, diagnostics_);
        Texts texts(assets, files_, diagnostics_);
        TablePool tables;
        std::vector<graph::Emitter> emitters;
        std::vector<lang::Span> places;
        TablePool guide_tables;
        std::vector<graph::Emitter> guide_emitters;
        GuideMaker guides(inputs_.sources, [&](Draft draft) {
            guide_emitters.push_back(run_passes(std::move(draft), options_, guide_tables));
        });
        graph::Effect effect = lower_effect(
            document, assets, flipbooks, texts, inputs_.budget, diagnostics_,
            [&](EmitterLowering& lowering) {
                if (options_.guides) guides.add(lowering);
                emitters.push_back(run_passes(std::move(lowering.draft), options_, tables));
                places.push_back(lowering.emitter.span);
                if (options_.flat)
                    warn_if_not_flat(left_out_when_flat(emitters.back()), places.back(),
                                     diagnostics_);
            });
        if (options_.flat && effect.grid)
            warn_if_not_flat(effect.grid->palette.empty() ? "PixelSize" : "PixelSize, Palette",
                             document.root.span, diagnostics_);
        if (diagnostics_.has_errors()) return {};
        if (options_.guides)
            keep_guides(std::move(guides).take(), effect, std::move(guide_emitters),
                        std::move(guide_tables));
        effect.key = effect.name.empty() ? to_text(file_.stem()) : effect.name;
        effect.emitters = std::move(emitters);
        effect.tables = std::move(tables).take();
        effect.meshes = assets.take_meshes();
        effect.textures = assets.take_textures();
        if (const auto fault = graph::find_fault(effect)) {
            diagnostics_.report(Code::Limit,
                                fault->emitter ? places[*fault->emitter] : document.root.span,
                                fmt::format("this {} cannot be stored: {}",
                                            fault->emitter ? "emitter" : "effect", fault->cause));
            return {};
        }
        for (const lang::Span place : places) emitters_.push_back(inputs_.sources.locate(place));
        check_prewarm(effect, document.root, diagnostics_);
        warn_if_not_on_gpu(effect, places, diagnostics_);
        return diagnostics_.has_errors() ? std::vector<std::byte>() : write(effect);
    }

    // `frame` has the real effect's parameters and clock. Guides that cannot be stored are left
    // out.
    void keep_guides(Guides guides, graph::Effect frame, std::vector<graph::Emitter> emitters,
                     TablePool tables) {
        guides_ = std::move(guides);
        frame.is_top_down = false;  // their places are already as they are drawn
        frame.grid.reset();
        frame.nests.resize(1);
        frame.emitters = std::move(emitters);
        frame.tables = std::move(tables).take();
        if (frame.emitters.empty() || graph::find_fault(frame)) return guides_.list.clear();
        guides_.bytes = write(frame);
    }

    Compilation refuse(std::string message, Code code = Code::Unreadable) {
        diagnostics_.report(code, {inputs_.sources.add(to_text(file_), {})}, std::move(message));
        return finish({});
    }

    Compilation finish(std::vector<std::byte> bytes) const {
        return {std::move(bytes), diagnostics_.finish(), files_.all(), guides_, emitters_};
    }

    const system::FloatMode mode_;
    const std::filesystem::path& file_;
    Inputs& inputs_;
    const CompileOptions& options_;
    lang::Diagnostics& diagnostics_;
    Files& files_;
    Guides guides_;
    std::vector<Location> emitters_;
};

}  // namespace

Compilation compiler::compile_into(Inputs& inputs, const std::filesystem::path& file) {
    return Run(file, inputs).from_file();
}

std::size_t Compilation::count(Severity severity) const {
    return static_cast<std::size_t>(
        std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

Compilation compile_file(const std::filesystem::path& file, const CompileOptions& options) {
    Inputs inputs{options};
    return compile_into(inputs, file);
}

Compilation compile_source(std::string_view source, const std::filesystem::path& file,
                           const CompileOptions& options) {
    Inputs inputs{options};
    return Run(file, inputs).from_source(source);
}

}  // namespace mote
