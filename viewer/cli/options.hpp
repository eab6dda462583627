// A command's options, described once. The parser, the shell completion and the manual page are all
// made from this.
#pragma once

#include <filesystem>
#include <functional>
#include <mote/result.hpp>
#include <string_view>
#include <vector>

namespace mote::viewer {

struct Option {
    std::string name;  // "--seed", or "file" for a positional argument
    std::string form;  // of the value: "WxH". Empty for a flag
    std::string help;
    std::function<Status(std::string_view text)> store;

    std::string short_name{};                           // "-o"
    std::function<std::vector<std::string>()> words{};  // what a shell offers as the value
    bool is_path = false;
    bool is_required = false;
    bool repeats = false;

    bool is_positional() const { return !name.starts_with('-'); }
    bool is_flag() const { return form.empty(); }

    Option& required();
    Option& also(std::string short_spelling);
    Option& offering(std::vector<std::string> values);
    // For words that take time to list.
    Option& offering(std::vector<std::string> (*list)());
};

// Each call describes one option, and binds it to a field that must outlive the list.
class Options {
public:
    template <class T>
    using Parser = Result<T> (*)(std::string_view);

    Option& flag(std::string name, bool& field, std::string help);
    Option& path(std::string name, std::filesystem::path& field, std::string help);
    Option& paths(std::string name, std::vector<std::filesystem::path>& field, std::string help);
    Option& text(std::string name, std::string form, std::string& field, std::string help);
    // Refuses any other word.
    Option& choice(std::string name, std::vector<std::string> words, std::string& field,
                   std::string help);

    template <class Field, class T>
    Option& value(std::string name, std::string form, Field& field, Parser<T> parse,
                  std::string help) {
        return add({std::move(name), std::move(form), std::move(help),
                    storing(parse, [&field](T parsed) { field = std::move(parsed); })});
    }

    // May be repeated.
    template <class T>
    Option& values(std::string name, std::string form, std::vector<T>& field, Parser<T> parse,
                   std::string help) {
        Option& option =
            add({std::move(name), std::move(form), std::move(help),
                 storing(parse, [&field](T parsed) { field.push_back(std::move(parsed)); })});
        option.repeats = true;
        return option;
    }

    auto begin() const { return options_.begin(); }
    auto end() const { return options_.end(); }

private:
    template <class T, class Keep>
    static auto storing(Parser<T> parse, Keep keep) {
        return [parse, keep](std::string_view text) -> Status {
            Result<T> parsed = parse(text);
            if (!parsed) return parsed.error();
            keep(*std::move(parsed));
            return {};
        };
    }

    Option& add(Option option);

    std::vector<Option> options_;
};

}  // namespace mote::viewer
