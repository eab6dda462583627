#include "compiler/limits/census.hpp"

#include <algorithm>

namespace mote::compiler {
namespace {

using lang::Family;

// Bare, or in a container such as ParticleSystem.Forces.
std::size_t count_children(const lang::Markup& element, Family family) {
    std::size_t count = 0;
    for (const lang::Markup& child : element.children) {
        const lang::ElementInfo* info = lang::find_element(child.name.chars);
        if (info != nullptr && info->family == family) ++count;
        if (child.property_name()) count += count_children(child, family);
    }
    return count;
}

}  // namespace

bool Census::admit(const lang::Markup& element) {
    const lang::ElementInfo* info = lang::find_element(element.name.chars);
    if (info != nullptr) add(info->family, 1, element.name.span);
    for (const lang::Markup& child : element.children) {
        if (!admit(child)) return false;
    }
    if (info != nullptr && info->family == Family::System) {
        const std::size_t others =
            std::max<std::size_t>(count_children(element, Family::Emitter), 1) - 1;
        for (const Family shared : {Family::Force, Family::Collider})
            add(shared, others * count_children(element, shared), element.name.span);
    }
    return !is_over_;
}

void Census::add(Family family, std::size_t count, lang::Span place) {
    if (is_over_) return;
    tally_.elements[family] += static_cast<double>(count);
    if (auto message = tally_.excess()) {
        diagnostics_.report(lang::Code::Limit, place, *std::move(message));
        is_over_ = true;
    }
}

}  // namespace mote::compiler
