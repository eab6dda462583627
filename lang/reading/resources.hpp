// Resource dictionaries, in an element or in a file of their own, and the search through them.
#pragma once

#include "lang/reading/reading.hpp"

namespace mote::lang {

// The content of an element's Resources.
Dictionary* read_resources(std::span<const Markup* const> entries, Dictionary* parent,
                           Reading& reading);
// A file whose root is a ResourceDictionary.
Dictionary* read_library(const Markup& root, Reading& reading);

// The key of a style that has none, and so applies to every element of its target type.
std::string implicit_key(const ElementInfo& target);

// Nearest scope first; in each, its own entries and then its merged dictionaries from last to
// first. One that is being read is passed over, so a style can extend an outer one of its own key.
Resource* find_resource(Dictionary* scope, std::string_view key);

// A resource, found and marked as being read for as long as this lives. Reports a failure.
class OpenResource {
public:
    OpenResource(Slice key, Dictionary* scope, Diagnostics& diagnostics);
    explicit OpenResource(Resource* resource);
    ~OpenResource();
    OpenResource(const OpenResource&) = delete;
    OpenResource& operator=(const OpenResource&) = delete;

    explicit operator bool() const { return resource_ != nullptr && resource_->info != nullptr; }
    const Resource* operator->() const { return resource_; }

private:
    Resource* resource_;
};

// A source file, loaded and marked as being read for as long as this lives. Reports a failure.
class OpenFile {
public:
    OpenFile(Slice path, Reading& reading);
    ~OpenFile();
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    const Markup* root() const { return root_; }  // null on failure

private:
    Reading& reading_;
    const Markup* root_ = nullptr;
};

// What a Style's TargetType names, or null once that has been reported.
const ElementInfo* style_target(const Markup& style, Diagnostics& diagnostics);

}  // namespace mote::lang
