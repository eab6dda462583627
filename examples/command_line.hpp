// The examples' command line: [--frames N] [FOLDER]
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

struct CommandLine {
    std::optional<unsigned long> frames;  // after which to quit
    std::string_view folder;

    // Nothing if it is malformed.
    static std::optional<CommandLine> read(int argc, char** argv) {
        CommandLine line;
        for (int i = 1; i < argc; ++i) {
            std::string_view word = argv[i];
            if (word == "--frames" && ++i < argc) {
                word = argv[i];
                const char* end = word.data() + word.size();
                const auto [rest, error] = std::from_chars(word.data(), end, line.frames.emplace());
                if (rest != end || error != std::errc()) return std::nullopt;
            } else if (word.starts_with('-') || !line.folder.empty()) {
                return std::nullopt;
            } else {
                line.folder = word;
            }
        }
        return line;
    }
};
