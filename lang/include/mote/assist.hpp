// What an editor can do for an author, as plain functions over a text and a place in it. They take
// any text, however half-written. Places count bytes of UTF-8.
#pragma once

#include <array>
#include <memory>
#include <mote/diagnostic.hpp>
#include <optional>
#include <span>

namespace mote::assist {

struct Range {
    std::size_t begin = 0, end = 0;

    bool touches(std::size_t place) const { return begin <= place && place <= end; }
    std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
    auto operator<=>(const Range&) const = default;
};

// Editors count places in UTF-16. Gives the units of the character that begins with this byte of
// UTF-8, and 0 for a byte within one.
constexpr std::size_t utf16_units_of(char c) {
    const auto byte = static_cast<unsigned char>(c);
    return byte >= 0xF0 ? 2 : (byte & 0xC0) == 0x80 ? 0 : 1;
}

struct Place {
    std::string file;
    Range range;

    auto operator<=>(const Place&) const = default;
};

struct Edit {
    Range range;
    std::string text;
};

// They must not overlap.
std::string with_edits(std::string_view text, std::vector<Edit> edits);
// The shortest that makes the one into the other, in whole characters.
Edit difference(std::string_view before, std::string_view after);

// Where texts come from. mote::EffectFiles is the compiler's.
class Files {
public:
    virtual ~Files() = default;

    // The name of the file that `written` means, in the file `from`.
    virtual std::string resolve(std::string_view written, std::string_view from) const = 0;
    virtual std::optional<std::string> read(std::string_view file) const = 0;  // as UTF-8
    // What may follow `written`, which is empty or ends in '/'. A folder's name ends in '/' too.
    virtual std::vector<std::string> list(std::string_view written,
                                          std::string_view from) const = 0;
};

// One file as it is now, the files that it names, and what each name in them means. Make a new one
// after each change.
class Project {
public:
    static constexpr std::size_t largest_file = std::size_t{2}
                                                << 20;  // a larger one counts as empty
    static constexpr std::size_t most_files = 2000;

    // `others` may name the file, and are needed only to find all the uses of its names. The files
    // must outlive it.
    Project(const Files& files, std::string_view file, std::span<const std::string> others = {});
    ~Project();
    Project(const Project&) = delete;
    Project& operator=(const Project&) = delete;

    std::string_view text() const;
    std::string_view text_of(std::string_view file) const;  // empty for one that it has not read

    struct State;
    const State& state() const { return *state_; }

private:
    std::unique_ptr<State> state_;
};

// Whether its root is Mote's, or nearly so, or is not written yet.
bool is_mote_source(std::string_view text);

enum class Kind : std::uint8_t {
    Element,
    Property,
    Keyword,
    Form,  // Expr, Curve and the like
    Function,
    Builtin,
    Resource,
    Parameter,
    Variable,
    Emitter,
    Collider,
    Image,
    Color,
    Number,
    Operator,
    File,
    Folder,
};

struct Completion {
    std::string label;
    Kind kind;
    std::string detail{}, help{};  // the second is Markdown
    Edit edit{};
    std::optional<std::size_t> caret{};  // within the edit's text, unless at its end
};

// All that may stand there, whatever has been typed of it.
std::vector<Completion> complete(const Project& project, std::size_t place);

struct Hover {
    Range range;
    std::string code;  // the author's own declaration, if it has one
    std::string help;  // Markdown
};

std::optional<Hover> hover(const Project& project, std::size_t place);

struct Call {
    struct Signature {
        std::string label;
        std::vector<Range> arguments;  // in the label
    };

    std::vector<Signature> signatures;
    std::string help;
    std::size_t argument = 0;  // that the place is in
};

std::optional<Call> call_around(const Project& project, std::size_t place);

using Rgba = std::array<double, 4>;  // sRGB and alpha, from 0 to 1

struct Swatch {
    Range range;
    Rgba color;
};

std::vector<Swatch> swatches(const Project& project);
// #RRGGBB or #AARRGGBB, and then its name if it has one.
std::vector<std::string> spellings_of(const Rgba& color);

struct Highlight {
    Range range;
    Kind kind;
    bool declares = false;
};

// In order, and apart.
std::vector<Highlight> highlights(const Project& project);

struct Symbol {
    std::string name, detail;
    Kind kind;
    Range whole, name_range;
    std::vector<Symbol> children{};
};

std::vector<Symbol> symbols(const Project& project);

struct Link {
    Range range;
    std::string file;
};

std::vector<Link> links(const Project& project);

// Of the resource, parameter, variable, emitter, collider or image that is named there.
struct Name {
    Range range;  // at the place
    Kind kind;
    Place declaration;
    // With the declarations. Variables that one style or one child serves count as the same.
    std::vector<Place> uses;
    std::vector<Place> declarations;
};

std::optional<Name> name_at(const Project& project, std::size_t place);
// Why that name's uses cannot all be replaced by this one, if they cannot.
std::optional<std::string> find_fault_in_rename(const Project& project, std::size_t place,
                                                std::string_view new_name);

// Of a location in that text.
Range range_of(std::string_view text, const Location& location);

struct Fix {
    std::string title;
    std::vector<Edit> edits;
};

// The edits that a diagnostic's advice spells out. They are guesses until they have been compiled.
std::vector<Fix> fixes_for(const Project& project, const Diagnostic& diagnostic);

// Nothing if it is not well-formed XML.
std::optional<std::string> format(std::string_view text);

// A file's text, and how to save it as it was saved.
struct SavedText {
    std::string text;  // UTF-8, without a byte order mark
    enum class Encoding : std::uint8_t {
        Utf8,
        Utf16Little,
        Utf16Big,
        Windows1252
    } encoding = Encoding::Utf8;
    bool has_mark = false;

    // Nothing if saving the text would not give the same bytes again.
    static std::optional<SavedText> of(std::string_view bytes);
    std::string bytes() const;
};

}  // namespace mote::assist
