#include "lang/reading/read_document.hpp"

#include <algorithm>
#include <utility>

#include "lang/reading/checks.hpp"
#include "lang/reading/families.hpp"
#include "lang/reading/includes.hpp"
#include "lang/reading/look_checks.hpp"
#include "lang/reading/resources.hpp"
#include "lang/reading/settings.hpp"
#include "lang/reading/styles.hpp"
#include "lang/reading/value_reader.hpp"
#include "lang/text/characters.hpp"

namespace mote::lang {
namespace {

constexpr std::size_t most_declarations = 1024;

std::string_view home_of(Family family, Family parent) {
    if (family == Family::Emitter && parent == Family::Event)
        return "move it beside its parent, give it a Name, and name that in Emit";
    switch (family) {
        case Family::System:
        case Family::Parameter:
        case Family::Include: return "it belongs directly in the root";
        case Family::Emitter: return "it belongs in a ParticleSystem";
        case Family::Cue: return "it belongs in the root or in a ParticleSystem";
        case Family::Force:
        case Family::Collider: return "it belongs in a ParticleSystem or an emitter";
        case Family::Burst:
        case Family::Event:
        case Family::Strip:
        case Family::Draw:
        case Family::Variable: return "it belongs in an emitter";
        case Family::Image:
            return "it belongs in the root, a system, an emitter, a Draw or a strip";
        case Family::Effect: return "to play another effect, write <Include Source=\"...\"/>";
        case Family::Setter: return "it belongs in a Style";
        case Family::KeyFrame:
            return "it belongs in a property element such as <PointEmitter.ColorKeyFrames>";
        default: return "it belongs in <Effect.Resources> or in a property element";
    }
}

bool is_declaration(Family family) {
    return family == Family::Parameter || family == Family::Variable || family == Family::Image;
}

std::vector<Declaration> common_to(std::span<std::vector<Declaration>* const> lists) {
    std::vector<Declaration> common = lists.empty() ? std::vector<Declaration>() : *lists.front();
    for (Declaration& variable : common) variable.used = false;
    for (const std::vector<Declaration>* list : lists) {
        std::erase_if(common, [list](const Declaration& variable) {
            const auto own = std::ranges::find(*list, variable.name, &Declaration::name);
            return own == list->end() || own->type != variable.type;
        });
    }
    return common;
}

class DocumentReader {
public:
    explicit DocumentReader(Reading& reading)
        : reading_(reading), diagnostics_(reading.diagnostics) {}

    Document read(const Markup& root, const ElementInfo& info) && {
        document_.root = read_element(root, info, nullptr).value_or(Element{});
        read_emitters();
        check_unique_names(document_.root, diagnostics_);
        for (const Declaration& parameter : names_.parameters)
            warn_if_unused(parameter, "parameter", diagnostics_);
        for (const Declaration& image : names_.images) warn_if_unused(image, "image", diagnostics_);
        return std::move(document_);
    }

private:
    using Child = std::pair<const Markup*, const ElementInfo*>;

    using ParentsByName =
        std::map<std::string, std::vector<std::vector<Declaration>*>, std::less<>>;

    struct Waiting {
        const Markup* markup;
        Dictionary* scope;
        std::optional<std::size_t> last_image;
    };

    // They are read last, and parents first, since a child may use its parents' variables. Until
    // then empty elements keep their places.
    void read_emitters() {
        const std::vector<Member> members = members_of(document_.root);
        std::vector<const Markup*> markups;
        for (const Waiting& waiting : waiting_) markups.push_back(waiting.markup);
        std::vector<std::vector<Declaration>> variables(members.size());
        ParentsByName parents;
        std::vector<std::string> unread;
        for (const std::size_t i : order_by_descent(markups)) {
            if (diagnostics_.has_stopped()) break;
            const auto written = markups[i]->text_of("Name");
            const std::string name(written ? written->view() : "");
            Element& emitter = *members[i].emitter;
            if (!read_child(emitter, waiting_[i], parents[name])) unread.push_back(name);
            variables[i] = std::exchange(names_.variables, {});
            for (const Element& event : emitter.children) {
                if (event.given(Property::Emit))
                    parents[event.get<Text>(Property::Emit).chars].push_back(&variables[i]);
            }
        }
        std::span<std::vector<Declaration>> variables_left = variables;
        std::span<const Waiting> crowds_left = waiting_crowds_;
        read_crowds(document_.root, variables_left, crowds_left);
        for (const Member& member : members) parents.erase(member.emitter->name());
        read_includes(parents, unread);
        const auto is_unread = [](const Element& e) {
            return (e.family() == Family::Emitter || e.family() == Family::Include ||
                    feels_neighbors(e.kind())) &&
                   e.settings.empty();
        };
        std::erase_if(document_.root.children, is_unread);
        for (Element& child : document_.root.children) std::erase_if(child.children, is_unread);
        document_.root.index_children();
        link_families(document_.root, unread, diagnostics_);
        for (const auto& own : variables) {
            for (const Declaration& variable : own)
                warn_if_unused(variable, "variable", diagnostics_);
        }
    }

    // A system's Neighbors, Flock and Fluid may use the variables that all its emitters have.
    void read_crowds(Element& parent, std::span<std::vector<Declaration>>& variables,
                     std::span<const Waiting>& waiting) {
        std::vector<std::vector<Declaration>*> of_emitters;
        std::vector<std::pair<Element*, const Waiting*>> crowds;
        for (Element& child : parent.children) {
            if (child.family() == Family::System) read_crowds(child, variables, waiting);
            if (child.family() == Family::Emitter)
                of_emitters.push_back(std::exchange(variables, variables.subspan(1)).data());
            if (feels_neighbors(child.kind()))
                crowds.emplace_back(&child, std::exchange(waiting, waiting.subspan(1)).data());
        }
        if (crowds.empty()) return;
        names_.variables = common_to(of_emitters);
        for (const auto& [place, unread] : crowds) {
            if (!read_waiting(*place, *unread)) continue;
            for (const Declaration& variable : names_.variables)
                place->inherited.push_back(variable.name);
        }
        for (const Declaration& common : std::exchange(names_.variables, {})) {
            for (std::vector<Declaration>* own : of_emitters)
                std::ranges::find(*own, common.name, &Declaration::name)->used |= common.used;
        }
    }

    // An event may play one, and it may then read that parent's variables.
    void read_includes(ParentsByName& parents, std::vector<std::string>& unread) {
        auto waiting = waiting_includes_.begin();
        for (Element& place : document_.root.children) {
            if (place.family() != Family::Include || diagnostics_.has_stopped()) continue;
            const auto written = waiting->markup->text_of("Name");
            const std::string name(written ? written->view() : "");
            if (!read_child(place, *waiting++, parents[name]) && written) unread.push_back(name);
        }
    }

    // Into the empty element that has kept its place.
    bool read_waiting(Element& place, const Waiting& waiting) {
        names_.last_image = waiting.last_image;
        std::optional<Element> read = read_element(*waiting.markup, *place.info, waiting.scope);
        if (!read) return false;
        place = *std::move(read);
        return true;
    }

    // Likewise, of one that may use the variables of those whose events name it.
    bool read_child(Element& place, const Waiting& waiting,
                    const ParentsByName::mapped_type& parents) {
        Lineage lineage{parents};
        names_.lineage = &lineage;
        const bool is_read = read_waiting(place, waiting);
        names_.lineage = nullptr;
        place.parent_read_at = lineage.read_at;
        place.inherited = std::move(lineage.inherited);
        return is_read;
    }

    // Before all else, since it says how many numbers a vector has.
    void read_dimensions(const Gathered& root) {
        const RawSetting* given = root.find(Property::Dimensions);
        reading_.dimensions = 2;
        reading_.is_top_down = false;
        if (given == nullptr) return;
        const auto datum = ValueReader(*given->property, names_, reading_).read(given->value);
        // Whoever writes it wrongly, as in "3D", most likely has vectors of that many numbers.
        const auto text = plain_text(given);
        if (text && text->view().starts_with('3')) reading_.dimensions = 3;
        if (datum)
            reading_.dimensions =
                static_cast<std::size_t>(std::get<Term>(*datum).as<Term::Literal>()->numbers[0]);
        const auto projection = plain_text(root.find(Property::Projection));
        reading_.is_top_down =
            reading_.dimensions == 3 && projection && same_word(projection->view(), "TopDown");
    }

    std::optional<Element> read_element(const Markup& markup, const ElementInfo& info,
                                        Dictionary* scope, const Written* parent = nullptr) {
        Gathered gathered = gather(markup, info, scope, reading_);
        if (!gathered.resources.empty())
            scope = read_resources(gathered.resources, scope, reading_);
        for (RawSetting& setting : gathered.settings) setting.value.scope = scope;
        apply_style(gathered, info, markup.name.span, scope, reading_);
        if (info.find(Property::Dimensions) != nullptr) read_dimensions(gathered);
        if (info.family == Family::Emitter) names_.has_duration = has_duration(gathered);

        // Declarations come first, so that values can use them wherever they stand.
        Element element{&info, markup.name.span};
        const std::vector<Child> children = identify_children(gathered, info);
        const std::optional<std::size_t> outer_image = names_.last_image;
        for (const auto& [child, kind] : children) {
            if (kind->family == Family::Image) declare_image(*child, scope, outer_image);
            if (kind->family == Family::Parameter) declare_parameter(*child, scope);
            if (kind->family == Family::Variable) declare_variable(*child, scope, element);
        }
        const std::vector<RawSetting> undecided =
            info.family == Family::Include ? take_undecided(gathered) : std::vector<RawSetting>();
        bool complete = read_settings(element, gathered, names_, reading_);
        const Written written{element, gathered};
        for (const auto& [child, kind] : children) {
            if (is_declaration(kind->family)) continue;
            if (kind->family == Family::Emitter || kind->family == Family::Include) {
                (kind->family == Family::Emitter ? waiting_ : waiting_includes_)
                    .push_back({child, scope, names_.last_image});
                element.children.push_back({kind});
            } else if (feels_neighbors(kind->kind) && info.family != Family::Emitter) {
                waiting_crowds_.push_back({child, scope, names_.last_image});
                element.children.push_back({kind});
            } else if (auto read = read_element(*child, *kind, scope, &written)) {
                element.children.push_back(*std::move(read));
            }
        }

        names_.last_image = outer_image;

        if (info.find(Property::Pixel) != nullptr)
            check_look(written, parent != nullptr ? *parent : written, reading_);
        if (info.family == Family::Include && complete)
            complete = read_include(element, gathered, undecided, scope, names_, reading_);
        if (info.find(Property::Dimensions) != nullptr) check_root(gathered, reading_);
        if (info.family == Family::Force) check_force(element, gathered, diagnostics_);
        // An emitter that stands in an event has been reported, and explains a missing Emit.
        if (info.family == Family::Event && complete && gathered.children.empty())
            check_event(element, gathered, diagnostics_);
        if (info.family == Family::Emitter) {
            check_emitter(element, gathered, reading_);
            names_.has_duration = false;
        }
        return complete ? std::optional(std::move(element)) : std::nullopt;
    }

    static bool has_duration(const Gathered& gathered) {
        const RawSetting* duration = gathered.find(Property::Duration);
        const auto text = plain_text(duration);
        return duration != nullptr && !(text && same_word(text->view(), "Forever"));
    }

    std::vector<Child> identify_children(const Gathered& gathered, const ElementInfo& parent) {
        std::vector<Child> children;
        for (const Markup* markup : gathered.children) {
            if (diagnostics_.has_stopped()) break;
            const ElementInfo* child = identify(*markup, diagnostics_);
            if (child == nullptr) continue;
            if (parent.holds(child->family)) {
                children.emplace_back(markup, child);
            } else if (child == find_element(markup->name.chars)) {
                diagnostics_.report(Code::Misplaced, markup->name.span,
                                    fmt::format("{} cannot stand in {}", child->name, parent.name),
                                    std::string(home_of(child->family, parent.family)));
                if (is_declaration(child->family)) names_.lenient = true;
            }
        }
        return children;
    }

    bool declare(std::vector<Declaration>& declarations, Declaration declaration) {
        const bool is_taken =
            std::ranges::count(declarations, declaration.name, &Declaration::name) > 0;
        if (!may_declare(declaration, declarations.size(), is_taken)) return false;
        declarations.push_back(std::move(declaration));
        return true;
    }

    bool may_declare(const Declaration& declaration, std::size_t earlier, bool is_taken) {
        if (earlier == most_declarations) {
            diagnostics_.report(Code::Limit, declaration.span,
                                fmt::format("there may be at most {} of these", most_declarations));
        } else if (is_taken) {
            diagnostics_.report(
                Code::DuplicateName, declaration.span,
                fmt::format("the name {} is already taken", quoted(declaration.name)));
        }
        return earlier < most_declarations && !is_taken;
    }

    void declare_parameter(const Markup& markup, Dictionary* scope) {
        auto parameter = read_parameter(markup, scope, reading_);
        if (!parameter) {
            names_.lenient = true;
        } else if (declare(names_.parameters,
                           {parameter->name, parameter->type, parameter->span})) {
            document_.parameters.push_back(*std::move(parameter));
        }
    }

    // Those after `outer` are its siblings.
    void declare_image(const Markup& markup, Dictionary* scope, std::optional<std::size_t> outer) {
        std::optional<Element> image = read_element(markup, info(Kind::Image), scope);
        if (!image || !check_name(image->get<Text>(Property::Name), diagnostics_)) {
            names_.lenient = true;
            return;
        }
        const Text& name = image->get<Text>(Property::Name);
        const Declaration declaration{name.chars, Type::Image, name.span};
        bool is_taken = false;
        for (auto i = names_.last_image; i && i != outer; i = names_.images[*i].before)
            is_taken = is_taken || names_.images[*i].name == name.chars;
        if (!may_declare(declaration, names_.images.size(), is_taken)) return;
        names_.images.push_back({declaration, names_.last_image});
        names_.last_image = document_.images.size();
        document_.images.push_back(*std::move(image));
    }

    // An emitter's variables are its first children, in the order of Term::Variable's index. One
    // with a mistake keeps its place, though no valid term refers to it.
    void declare_variable(const Markup& markup, Dictionary* scope, Element& emitter) {
        const ElementInfo& kind = info(Kind::Variable);
        std::optional<Element> variable = read_element(markup, kind, scope);
        const Attribute* written = markup.find("Name");
        if (!variable && written == nullptr) return;
        const Slice name =
            Slice(variable ? variable->get<Text>(Property::Name) : written->value).trimmed();
        const Type type = variable ? variable->term(Property::Value).type : Type::Invalid;
        if (!check_name(name, diagnostics_)) {
            names_.lenient = true;
        } else if (declare(names_.variables, {std::string(name.view()), type, name.span()})) {
            emitter.children.push_back(variable.value_or(Element{&kind}));
        }
    }

    Reading& reading_;
    Diagnostics& diagnostics_;
    Document document_;
    Names names_;
    std::vector<Waiting> waiting_;  // the emitters, in document order
    std::vector<Waiting> waiting_includes_, waiting_crowds_;
};

const ElementInfo* identify_root(const Markup& root, Diagnostics& diagnostics) {
    const std::string& name = root.name.chars;
    if (same_word(name, "Effect")) return &info(Kind::Effect);
    if (same_word(name, "ParticleSystem")) return &root_system();
    Suggester suggester(name);
    const ElementInfo* meant = suggester.consider("Effect") ? &info(Kind::Effect) : nullptr;
    if (suggester.consider("ParticleSystem")) meant = &root_system();
    if (suggester.consider("ResourceDictionary")) meant = nullptr;
    diagnostics.report(
        Code::BadRoot, root.name.span,
        fmt::format("the root must be Effect, ParticleSystem or ResourceDictionary, not {}",
                    quoted(name)),
        suggester.fix("put it in a <ParticleSystem>"));
    return meant;
}

}  // namespace

std::shared_ptr<const Document> read_effect(const Markup& root, Reading& reading) {
    if (const auto known = reading.documents.find(&root); known != reading.documents.end())
        return known->second;
    std::shared_ptr<const Document> document;
    if (const ElementInfo* info = identify_root(root, reading.diagnostics)) {
        document = std::make_shared<const Document>(DocumentReader(reading).read(root, *info));
        const auto is_include_or_system = [](const Element& e) {
            return e.family() == Family::System || e.family() == Family::Include ||
                   e.family() == Family::Cue;
        };
        if (info->family == Family::Effect && !reading.diagnostics.has_errors() &&
            std::ranges::none_of(document->root.children, is_include_or_system)) {
            reading.diagnostics.report(Code::NoSystem, root.name.span,
                                       "the effect has no ParticleSystem",
                                       "add one with an emitter: <ParticleSystem><PointEmitter "
                                       "Rate=\"20\"/></ParticleSystem>");
        }
    }
    return reading.documents[&root] = document;
}

std::shared_ptr<const Document> read_document(const Markup& root, Loader& loader, Budget& budget,
                                              Diagnostics& diagnostics) {
    Reading reading{diagnostics, loader, budget};
    reading.open_files.push_back(&root);
    std::shared_ptr<const Document> document;
    if (same_word(root.name.chars, "ResourceDictionary")) {
        read_library(root, reading);
    } else {
        document = read_effect(root, reading);
    }
    reading.dimensions = 0;
    check_unused_resources(reading);
    return document;
}

}  // namespace mote::lang
