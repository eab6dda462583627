#include "viewer/playback/labels.hpp"

#include <fmt/format.h>

#include <map>
#include <mote/diagnostic.hpp>

namespace mote::viewer {

std::vector<std::string> emitter_labels(const Effect& effect) {
    std::vector<std::string> labels;
    std::map<std::string, int> uses;
    for (std::size_t i = 0; i < effect.emitter_count(); ++i) {
        const std::string_view name = effect.emitter_name(i);
        const std::string label = name.empty() ? fmt::format("emitter {}", i) : printable(name);
        const int use = ++uses[label];
        labels.push_back(use == 1 ? label : fmt::format("{} ({})", label, use));
    }
    return labels;
}

std::string with_commas(std::uint64_t number) {
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string as_bytes(std::uint64_t bytes) {
    const auto size = static_cast<double>(bytes);
    return size < 1e3   ? fmt::format("{} B", bytes)
           : size < 1e6 ? fmt::format("{:.1f} kB", size / 1e3)
                        : fmt::format("{:.1f} MB", size / 1e6);
}

}  // namespace mote::viewer
