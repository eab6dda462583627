// Gathers an effect's guides while it is lowered.
#pragma once

#include <functional>
#include <map>
#include <tuple>

#include "compiler/guides/outlines.hpp"

namespace mote::compiler {

class GuideMaker {
public:
    // Each guide's emitter is handed to `finish`.
    GuideMaker(const lang::Sources& sources, std::function<void(Draft)> finish)
        : unheard_(sources), finish_(std::move(finish)) {}

    // For each of the effect's emitters in turn, once it is lowered without errors.
    void add(const EmitterLowering& lowering);
    // All but the bytes.
    Guides take() && {
        guides_.places = std::move(places_).take();
        return std::move(guides_);
    }

private:
    void add_element(const EmitterLowering& lowering, const Element& element, Guide::Topic topic,
                     const std::vector<Outline>& outlines);
    void note_places(const EmitterLowering& lowering, const Element& element);

    lang::Diagnostics unheard_;  // the real emitter has said it all
    std::function<void(Draft)> finish_;
    Guides guides_;
    NameList places_;
    std::size_t emitter_ = 0;
    // A system's forces and colliders are outlined once for each inclusion of it.
    std::map<std::tuple<graph::Word, const Element*, Guide::Topic>, std::vector<std::size_t>> made_;
};

}  // namespace mote::compiler
