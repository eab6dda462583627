// What the steps from markup to a document share.
#pragma once

#include <deque>
#include <map>

#include "lang/document.hpp"
#include "lang/text/markup.hpp"
#include "lang/values/request.hpp"

namespace mote::lang {

// Finds the files that a source names. The language itself reads no file.
class Loader {
public:
    virtual ~Loader() = default;

    // The file at `path`, relative to the one that holds `named_at`. It gives the same pointer for
    // the same file, or null once it has reported why it cannot.
    virtual const Markup* load(std::string_view path, Span named_at) = 0;
};

struct Dictionary;

// A value that has not been read yet, because what it means depends on where it is used.
struct RawValue {
    Span name{};                 // of the attribute or property element that gives it
    const Text* text = nullptr;  // null if it is given as elements
    std::span<const Markup> nodes{};
    Dictionary* scope = nullptr;
    bool broken = false;  // it has been reported, and only says that something was given
};

struct RawSetting {
    const PropertyInfo* property;
    RawValue value;
    bool from_style = false;
};

struct Resource {
    const Markup* markup;
    const ElementInfo* info;  // null if that has been reported
    Dictionary* scope;
    Span key;
    bool used = false;
    bool being_read = false;
};

struct Dictionary {
    Dictionary* parent = nullptr;  // the enclosing element's
    std::map<std::string, Resource, std::less<>> entries{};
    std::multimap<std::string, Resource*> by_canonical_key{};
    std::vector<Dictionary*> merged{};
    bool is_library = false;  // its entries need not be used
    bool incomplete = false;  // a file could not be read, so a missing key is no news
};

struct Reading {
    Diagnostics& diagnostics;
    Loader& loader;
    Budget& budget;
    std::deque<Dictionary> dictionaries{};
    std::map<const Markup*, Dictionary*> libraries{};
    std::map<const Markup*, std::shared_ptr<const Document>> documents{};
    std::vector<const Markup*> open_files{};
    std::size_t dimensions = 0;  // of the effect being read; 0 outside any
    bool is_top_down = false;    // likewise
};

}  // namespace mote::lang
