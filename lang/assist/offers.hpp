// The list that a completion makes.
#pragma once

#include <set>

#include "lang/assist/project.hpp"

namespace mote::assist {

class Offers {
public:
    explicit Offers(Range replaced) : replaced_(replaced) {}

    // The first with a label hides the others.
    void add(Completion offer, std::string_view before = {}, std::string_view after = {},
             std::string_view after_caret = {}) {
        if (!labels_.insert(offer.label).second) return;
        offer.edit = {replaced_, std::string(before).append(offer.label).append(after)};
        if (!after_caret.empty()) offer.caret = offer.edit.text.size();
        offer.edit.text += after_caret;
        all_.push_back(std::move(offer));
    }
    std::vector<Completion> take() && { return std::move(all_); }

private:
    Range replaced_;
    std::set<std::string> labels_;
    std::vector<Completion> all_;
};

std::vector<Completion> complete_value(const Project& project, const Value& value,
                                       std::size_t place);

}  // namespace mote::assist
