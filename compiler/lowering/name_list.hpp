#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace mote::compiler {

// Names in the order of their first use, each once.
class NameList {
public:
    // Adds it if it is new.
    std::uint32_t place_of(const std::string& name) {
        const auto [entry, is_new] =
            places_.try_emplace(name, static_cast<std::uint32_t>(names_.size()));
        if (is_new) names_.push_back(name);
        return entry->second;
    }
    std::vector<std::string> take() && { return std::move(names_); }

private:
    std::vector<std::string> names_;
    std::map<std::string, std::uint32_t> places_;
};

}  // namespace mote::compiler
