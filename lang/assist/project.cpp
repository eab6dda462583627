#include "lang/assist/project.hpp"

#include <algorithm>
#include <set>

#include "lang/text/characters.hpp"

namespace mote::assist {
namespace {

class ProjectReader {
public:
    explicit ProjectReader(Project::State& state) : state_(state) {}

    Source* add(std::string_view file) {
        const auto [known, is_new] = by_name_.try_emplace(std::string(file), nullptr);
        if (!is_new || state_.sources.size() == Project::most_files) return known->second;
        std::optional<std::string> text = state_.files.read(file);
        if (text && text->size() > Project::largest_file) text.reset();
        if (!state_.sources.empty() && (!text || !is_mote_source(*text))) return nullptr;
        return known->second =
                   &state_.sources.emplace_back(std::string(file), std::move(text).value_or(""));
    }

    void add_named_files() {
        // NOLINTNEXTLINE(modernize-loop-convert): it adds to them
        for (std::size_t i = 0; i < state_.sources.size(); ++i) {
            Source& source = state_.sources[i];
            for (const Value& value : source.values) {
                const Node& node = *value.element;
                if (value.slot != Slot::File ||
                    !(node.is(lang::Family::Include) || node.is(lang::Family::Dictionary)))
                    continue;
                const Source* named = add(state_.files.resolve(
                    source.tree[source.tree.trimmed(value.range)], source.file));
                if (named == nullptr) continue;
                if (node.is(lang::Family::Include)) {
                    source.included[&node] = named;
                } else {
                    source.libraries[resource_scope_of(node)].push_back(named);
                }
            }
        }
    }

    void find_users() {
        for (const Source& effect : state_.sources) {
            std::vector<const Source*> waiting{&effect};
            std::set<const Source*> seen{&effect};
            while (effect.tree.dimensions() != 0 && !waiting.empty()) {
                const Source* next = waiting.back();
                waiting.pop_back();
                by_name_.at(next->file)->users.push_back(&effect);
                for (const auto& [node, libraries] : next->libraries)
                    std::ranges::copy_if(
                        libraries, std::back_inserter(waiting),
                        [&seen](const Source* own) { return seen.insert(own).second; });
            }
        }
    }

private:
    Project::State& state_;
    std::map<std::string, Source*> by_name_;
};

template <class Item>
const Item* item_at(const std::vector<Item>& items, std::size_t place) {
    const auto next = std::ranges::upper_bound(items, place, {},
                                               [](const Item& item) { return item.range.begin; });
    return next != items.begin() && next[-1].range.touches(place) ? &next[-1] : nullptr;
}

}  // namespace

const Value* Source::value_at(std::size_t place) const { return item_at(values, place); }

const Use* Source::use_at(std::size_t place) const { return item_at(uses, place); }

Project::Project(const Files& files, std::string_view file, std::span<const std::string> others)
    : state_(std::make_unique<State>(State{files})) {
    ProjectReader reader(*state_);
    reader.add(file);
    for (const std::string& other : others) reader.add(other);
    reader.add_named_files();
    reader.find_users();
    resolve_names(state_->sources);
}

Project::~Project() = default;

std::string_view Project::text() const { return state_->own().tree.text(); }

std::string_view Project::text_of(std::string_view file) const {
    const auto found = std::ranges::find(state_->sources, file, &Source::file);
    return found != state_->sources.end() ? found->tree.text() : std::string_view();
}

}  // namespace mote::assist
