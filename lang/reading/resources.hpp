// Resource dictionaries, in an element or in a file of their own, and the search through them.
#pragma once

#include "lang/reading/reading.hpp"

namespace mote::lang {

// The content of an element's Resources.
Dictionary* read_resources(std::span<const Markup* const> entries, Dictionary* parent,
                           Reading& reading);
// A file whose root is a ResourceDictionary.
Dictionary* read_library(const Markup& root, Reading& reading);

// Searches go from the nearest scope outwards; in each, through its own entries and then its merged
// dictionaries from last to first. A resource that is being read is passed over, so a style can
// extend an outer one of its own key.

bool has_resource(Slice key, Dictionary* scope, Reading& reading);
// The style without a key that applies to the element at `place`, or null.
Resource* find_implicit_style(const ElementInfo& element, Span place, Dictionary* scope,
                              Reading& reading);

// A resource, found and marked as being read for as long as this lives. Reports a failure.
class OpenResource {
public:
    OpenResource(Slice key, Dictionary* scope, Reading& reading);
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
