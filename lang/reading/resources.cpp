#include "lang/reading/resources.hpp"

#include <algorithm>
#include <set>

#include "lang/reading/gather.hpp"
#include "lang/text/characters.hpp"
#include "lang/values/forms.hpp"

namespace mote::lang {
namespace {

constexpr std::size_t most_open_files = 32;

// Of a style that has none, and so applies to every element of its target type.
std::string implicit_key(const ElementInfo& target) {
    return fmt::format("{{x:Type {}}}", target.name);
}

class DictionaryReader {
public:
    DictionaryReader(Dictionary& dictionary, Reading& reading)
        : dictionary_(dictionary), reading_(reading) {}

    void add(const Markup& entry) {
        const ElementInfo* info = identify(entry, reading_.diagnostics);
        if (info != nullptr && info->family == Family::Dictionary) return add_dictionary(entry);
        if (info != nullptr && info->find(Property::Key) == nullptr) {
            report(Code::Misplaced, entry.name.span,
                   fmt::format("{} cannot be a resource", info->name),
                   "resources are values, curves, key frames, easings and styles");
            info = nullptr;
        }
        if (const Attribute* key = entry.find("Key")) {
            const Slice text = Slice(key->value).trimmed();
            add_entry(std::string(text.view()), {&entry, info, &dictionary_, text.span()});
        } else if (info != nullptr && info->family == Family::Style) {
            if (const ElementInfo* target = style_target(entry, reading_.diagnostics)) {
                add_entry(implicit_key(*target), {&entry, info, &dictionary_, entry.name.span});
            }
        } else if (info != nullptr) {
            report(Code::MissingProperty, entry.name.span, "a resource needs a key",
                   "add x:Key=\"...\"");
            dictionary_.incomplete = true;
        }
    }

    void add_dictionary(const Markup& markup) {
        for (const Attribute& attribute : markup.attributes) {
            if (same_word(attribute.name.chars, "Source")) {
                merge_file(Slice(attribute.value).trimmed());
            } else {
                report_unknown_property(attribute.name, info(Kind::ResourceDictionary),
                                        reading_.diagnostics);
                dictionary_.incomplete = true;
            }
        }
        for (const Markup& child : markup.children) {
            if (!same_word(child.name.chars, "ResourceDictionary.MergedDictionaries")) {
                add(child);
                continue;
            }
            for (const Markup& inner : child.children) {
                Dictionary& merged = reading_.dictionaries.emplace_back();
                merged.is_library = dictionary_.is_library;
                dictionary_.merged.push_back(&merged);
                DictionaryReader(merged, reading_).add(inner);
            }
        }
    }

private:
    void add_entry(const std::string& key, const Resource& resource) {
        if (const auto [entry, is_new] = dictionary_.entries.emplace(key, resource); is_new) {
            dictionary_.by_canonical_key.emplace(canonical(key), &entry->second);
        } else {
            report(Code::DuplicateName, resource.key,
                   fmt::format("the key {} is already used in this dictionary", quoted(key)));
        }
    }

    void merge_file(Slice path) {
        const OpenFile file(path, reading_);
        if (file.root() != nullptr && same_word(file.root()->name.chars, "ResourceDictionary")) {
            return dictionary_.merged.push_back(read_library(*file.root(), reading_));
        }
        dictionary_.incomplete = true;
        if (file.root() != nullptr) {
            report(Code::BadRoot, path.span(),
                   fmt::format("{} is not a ResourceDictionary", quoted(path.view())),
                   "to play another effect, write <Include Source=\"...\"/>");
        }
    }

    void report(Code code, Span span, std::string message, std::string fix = {}) {
        reading_.diagnostics.report(code, span, std::move(message), std::move(fix));
    }

    Dictionary& dictionary_;
    Reading& reading_;
};

using SearchOrder = std::vector<Dictionary*>;

void list_merged(Dictionary* dictionary, SearchOrder& order, std::set<Dictionary*>& seen) {
    if (!seen.insert(dictionary).second) return;
    order.push_back(dictionary);
    std::for_each(dictionary->merged.rbegin(), dictionary->merged.rend(),
                  [&](Dictionary* merged) { list_merged(merged, order, seen); });
}

SearchOrder search_order(Dictionary* scope, Span place, Budget& budget) {
    SearchOrder order;
    std::set<Dictionary*> seen;
    if (budget.is_spent()) return order;
    for (; scope != nullptr; scope = scope->parent) list_merged(scope, order, seen);
    budget.charge(Cost::PartsRead, order.size(), place);
    return order;
}

Resource* find_exactly(const SearchOrder& order, std::string_view key) {
    for (Dictionary* dictionary : order) {
        const auto found = dictionary->entries.find(key);
        if (found != dictionary->entries.end() && !found->second.being_read) return &found->second;
    }
    return nullptr;
}

// The exact spelling wins; failing that, any letter case will do.
Resource* find_in_any_case(const SearchOrder& order, std::string_view key) {
    if (Resource* exact = find_exactly(order, key)) return exact;
    const std::string wanted = canonical(key);
    for (const Dictionary* dictionary : order) {
        for (auto [at, end] = dictionary->by_canonical_key.equal_range(wanted); at != end; ++at) {
            if (!at->second->being_read) return at->second;
        }
    }
    return nullptr;
}

void report_missing(Slice key, const SearchOrder& order, Diagnostics& diagnostics) {
    if (diagnostics.would_drop(Code::UnknownResource, key.span())) return;
    Suggester suggester(key.view());
    for (const Dictionary* dictionary : order) {
        if (dictionary->incomplete) return;
        for (const auto& [known, resource] : dictionary->entries) {
            if (same_word(known, key.view())) {
                return diagnostics.report(
                    Code::Cycle, key.span(),
                    fmt::format("the resource {} depends on itself", quoted(known)));
            }
            suggester.consider(known);
        }
    }
    diagnostics.report(Code::UnknownResource, key.span(),
                       fmt::format("there is no resource {}", quoted(key.view())),
                       suggester.fix("declare it in Resources, or name a library there, such as "
                                     "<ResourceDictionary Source=\"std:styles\"/>"));
}

Resource* find_or_report(Slice key, Dictionary* scope, Reading& reading) {
    const SearchOrder order = search_order(scope, key.span(), reading.budget);
    Resource* found = find_in_any_case(order, key.view());
    if (found == nullptr) report_missing(key, order, reading.diagnostics);
    return found;
}

}  // namespace

Dictionary* read_resources(std::span<const Markup* const> entries, Dictionary* parent,
                           Reading& reading) {
    Dictionary& dictionary = reading.dictionaries.emplace_back(Dictionary{parent});
    for (const Markup* entry : entries) DictionaryReader(dictionary, reading).add(*entry);
    return &dictionary;
}

Dictionary* read_library(const Markup& root, Reading& reading) {
    Dictionary*& library = reading.libraries[&root];
    if (library == nullptr) {
        library = &reading.dictionaries.emplace_back();
        library->is_library = true;
        DictionaryReader(*library, reading).add_dictionary(root);
    }
    return library;
}

bool has_resource(Slice key, Dictionary* scope, Reading& reading) {
    const SearchOrder order = search_order(scope, key.span(), reading.budget);
    return find_in_any_case(order, key.view()) != nullptr;
}

Resource* find_implicit_style(const ElementInfo& element, Span place, Dictionary* scope,
                              Reading& reading) {
    const SearchOrder order = search_order(scope, place, reading.budget);
    Resource* own = find_exactly(order, implicit_key(element));
    if (own != nullptr || element.family != Family::Emitter) return own;
    return find_exactly(order, implicit_key(any_emitter()));
}

OpenResource::OpenResource(Slice key, Dictionary* scope, Reading& reading)
    : OpenResource(find_or_report(key, scope, reading)) {}

OpenResource::OpenResource(Resource* resource) : resource_(resource) {
    if (resource_ != nullptr) resource_->used = resource_->being_read = true;
}

OpenResource::~OpenResource() {
    if (resource_ != nullptr) resource_->being_read = false;
}

OpenFile::OpenFile(Slice path, Reading& reading) : reading_(reading) {
    std::vector<const Markup*>& open = reading.open_files;
    if (open.size() >= most_open_files) {
        reading.diagnostics.report(
            Code::Limit, path.span(),
            fmt::format("files include each other more than {} deep", most_open_files));
        return;
    }
    const Markup* root = reading.loader.load(path.view(), path.span());
    if (std::ranges::find(open, root) != open.end()) {
        reading.diagnostics.report(
            Code::Cycle, path.span(),
            fmt::format("{} includes itself, which is a cycle", quoted(path.view())));
    } else if (root != nullptr) {
        open.push_back(root_ = root);
    }
}

OpenFile::~OpenFile() {
    if (root_ != nullptr) reading_.open_files.pop_back();
}

const ElementInfo* style_target(const Markup& style, Diagnostics& diagnostics) {
    const Attribute* attribute = style.find("TargetType");
    if (attribute == nullptr) return &any_emitter();
    Slice name = Slice(attribute->value).trimmed();
    if (const auto extension = as_extension(name))
        name = extension->inside;  // {x:Type PointEmitter}
    name = name.from(name.view().find(':') + 1);
    if (same_word(name.view(), any_emitter().name)) return &any_emitter();

    Suggester suggester(name.view());
    suggester.consider(any_emitter().name);
    for (const ElementInfo& element : all_elements()) {
        if (element.find(Property::Style) == nullptr) continue;
        if (same_word(element.name, name.view())) return &element;
        suggester.consider(element.name);
    }
    diagnostics.report(
        Code::StyleTarget, name.span(),
        fmt::format("{} is not an element that takes a style", quoted(name.view())),
        suggester.fix(
            "name an emitter, a force, Burst or ParticleSystem; or Emitter for all emitters"));
    return nullptr;
}

}  // namespace mote::lang
