// Completes within a value: only what its property, its stage and its place allow.
#include <algorithm>

#include "lang/assist/hover.hpp"
#include "lang/assist/meaning.hpp"
#include "lang/assist/offers.hpp"
#include "lang/help/phrases.hpp"
#include "lang/text/characters.hpp"
#include "lang/values/easing.hpp"
#include "lang/vocabulary/colors.hpp"

namespace mote::assist {
namespace {

using lang::Family;
using lang::Property;
using lang::Stage;
using lang::Type;

// From how it is written; Any where that does not say.
Type guess_type(const Declaration& declaration) {
    const Source& source = *declaration.source;
    const Node& node = *declaration.node;
    if (node.is(Family::Style)) return Type::Style;
    if (node.is(Family::KeyFrames)) return Type::KeyFrames;
    if (node.is(Family::Easing)) return Type::Easing;
    for (const Type type : {Type::Number, Type::Vector, Type::Color, Type::Bool}) {
        const std::string_view name = type == Type::Color ? "Color" : lang::noun(type);
        if (lang::same_word(node.info->name, name) ||
            lang::same_word(source.tree.text_of(node, "Type"), name))
            return type;
    }
    for (auto value = std::ranges::lower_bound(source.values, node.whole.begin, {},
                                               [](const Value& own) { return own.range.begin; });
         value != source.values.end() && value->range.begin < node.whole.end; ++value) {
        if (value->own == nullptr ||
            (value->own->id != Property::Value && value->own->id != Property::Default))
            continue;
        const std::vector<Word> words = words_of(source.tree, *value);
        if (words.empty() || node.is(lang::Kind::Value)) return Type::Any;
        if (color_of(source, words.front())) return Type::Color;
        const bool is_list = !value->is_curve && source.tree[value->range].find(',') != lang::npos;
        if (words.front().kind == WordKind::Number) return is_list ? Type::Vector : Type::Number;
        return kind_of(source, *value, words.front()) == Kind::Keyword ? Type::Bool : Type::Any;
    }
    return Type::Any;
}

std::vector<std::string_view> extensions_for(const Value& value) {
    if (value.element->is(Family::Include) || value.element->is(Family::Dictionary))
        return {".xml", ".xaml", ".pex", ".plist"};
    if (value.rules->id == Property::Font) return {".ttf", ".otf", ".ttc"};
    if (value.rules->id == Property::Mesh ||
        (value.rules->id == Property::Source && value.element->is(lang::Kind::MeshEmitter)))
        return {".obj", ".gltf", ".glb"};
    return {".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tga", ".tif", ".tiff", ".json"};
}

class ValueCompleter {
public:
    ValueCompleter(const Project& project, const Value& value, Range replaced)
        : files_(project.state().files),
          source_(project.state().own()),
          value_(value),
          replaced_(replaced),
          offers_(replaced),
          type_(value.rules != nullptr ? value.rules->type : Type::Any),
          stage_(value.stage()) {}

    std::vector<Completion> complete(const Lexer& lexer) && {
        switch (const Slot slot = lexer.slot()) {
            case Slot::Term: offer_terms(lexer.takes_option()); break;
            case Slot::Operand: offer_operands(); break;
            case Slot::Form: offer_forms(); break;
            case Slot::File: offer_files(); [[fallthrough]];
            case Slot::Keyword: offer_keywords(); break;
            case Slot::OfParent:
                offer_declared(slot);
                for (const std::string_view name : inherited_names)
                    offers_.add({std::string(name), Kind::Builtin});
                break;
            case Slot::OfOther:
                offer_declared(slot);
                offer_builtins(Type::Any);
                break;
            case Slot::Component: offer_components(lexer.owner()); break;
            case Slot::Easing:
                for (auto& [name, easing] : lang::named_easings())
                    offers_.add({std::move(name), Kind::Keyword});
                break;
            case Slot::DrawMode: offer_words({"Once", "Each"}, Kind::Keyword); break;
            case Slot::TargetType: offer_targets(); break;
            case Slot::SetterProperty: offer_properties(); break;
            case Slot::Resource:
            case Slot::Parameter: offer_declared(slot, type_); break;
            default: offer_declared(slot);
        }
        return std::move(offers_).take();
    }

    // For a value that takes nothing else.
    void offer_resources_whole() {
        for_each_declared(Slot::Resource, type_, [this](const Declaration& own) {
            offers_.add(offer_of(own), "{StaticResource ", "}");
        });
    }

private:
    bool fits(Type found, Type wanted) const {
        if (wanted == Type::Any) return found <= Type::Any || value_.element->is(Family::Setter);
        if (found == Type::Any) return wanted != Type::Style && wanted != Type::KeyFrames;
        return found == wanted || (found == Type::Vector && wanted == Type::Pair) ||
               (found == Type::Number && value_.rules != nullptr && value_.rules->fills_axes);
    }

    // Both kinds, unless it is a built-in name.
    void offer_components(std::string_view owner) {
        Type type = Type::Any;
        for (const lang::BuiltinInfo& builtin : lang::all_builtins()) {
            if (builtin.name == owner) type = builtin.type;
        }
        if (type == Type::Any || type == Type::Color)
            offer_words({"r", "g", "b", "a"}, Kind::Property);
        if (type == Type::Color || type == Type::Number) return;
        offer_words({"x", "y"}, Kind::Property);
        if (source_.tree.dimensions() != 2) offer_words({"z"}, Kind::Property);
    }

    bool is_known_here(const Declaration& declaration) const {
        if (declaration.kind == Kind::Parameter) return stage_ >= Stage::Emitter;
        if (declaration.kind == Kind::Emitter)
            return declaration.node != value_.element->within(Family::Emitter);
        if (declaration.kind == Kind::Resource)
            return declaration.source != &source_ ||
                   !declaration.node->whole.touches(replaced_.begin);
        // A variable may use those before it.
        return !value_.element->is(Family::Variable) ||
               declaration.node->owner() != value_.element->owner() ||
               declaration.node->whole.end <= replaced_.begin;
    }

    static Completion offer_of(const Declaration& declaration) {
        return {std::string(declaration.name()), declaration.kind,
                std::string(declaration.node->info->name) +
                    (declaration.source->is_built_in() ? " of " + declaration.source->file : "")};
    }

    template <class Visit>
    void for_each_declared(Slot slot, Type wanted, Visit visit) {
        for (const std::vector<const Scope*>& step : sight_from(source_, value_, slot)) {
            for (const Scope* scope : step) {
                for (const auto& [key, own] : *scope) {
                    const bool is_too_early = own->kind == Kind::Variable &&
                                              slot != Slot::OfParent && stage_ < Stage::Birth;
                    const bool has_type = own->kind == Kind::Resource ||
                                          own->kind == Kind::Parameter ||
                                          own->kind == Kind::Variable;
                    if (!is_too_early && is_known_here(*own) &&
                        (!has_type || fits(guess_type(*own), wanted)))
                        visit(*own);
                }
            }
        }
    }

    void offer_declared(Slot slot, Type wanted = Type::Any) {
        for_each_declared(slot, wanted,
                          [this](const Declaration& own) { offers_.add(offer_of(own)); });
    }

    void offer_words(std::initializer_list<const char*> words, Kind kind) {
        for (const char* word : words) offers_.add({word, kind, {}, entry_of_syntax(word)});
    }

    void offer_keywords() {
        if (value_.rules == nullptr) return;
        for (const std::string_view keyword : value_.rules->keywords)
            offers_.add({std::string(keyword), Kind::Keyword});
    }

    void offer_builtins(Type wanted) {
        for (const lang::BuiltinInfo& builtin : lang::all_builtins()) {
            if (builtin.stage <= stage_ && fits(builtin.type, wanted))
                offers_.add({std::string(builtin.name), Kind::Builtin,
                             std::string(lang::noun(builtin.type)), entry_of(builtin)});
        }
    }

    void offer_colors() {
        for (const lang::NamedColor& color : lang::named_colors())
            offers_.add({std::string(color.name), Kind::Color,
                         fmt::format("#{:06X}", color.argb & 0xFFFFFF)});
    }

    void offer_terms(bool takes_option) {
        const Type wanted =
            value_.rules != nullptr && value_.rules->id == Property::Palette ? Type::Color : type_;
        if (source_.tree[source_.tree.trimmed({value_.range.begin, replaced_.begin})].empty())
            offer_keywords();
        offer_declared(Slot::Term, wanted);
        offer_builtins(wanted);
        if (wanted == Type::Bool || wanted == Type::Any)
            offer_words({"True", "False"}, Kind::Keyword);
        if (wanted == Type::Color || wanted == Type::Any) offer_colors();
        for (const char* option : {"Ease", "Over", "Draw"}) {
            if (takes_option)
                offers_.add({option, Kind::Property, {}, entry_of_syntax("Curve")}, {}, "=");
        }
    }

    void offer_operands() {
        offer_declared(Slot::Operand);
        offer_builtins(Type::Any);
        offer_words({"pi"}, Kind::Builtin);
        const Node* emitter = value_.element->within(Family::Emitter);
        if (source_.parents.contains(emitter != nullptr ? emitter : value_.element) ||
            value_.element->is(Family::Setter))
            offer_words({"parent"}, Kind::Builtin);
        if (value_.rules != nullptr && value_.rules->id == Property::Force)
            offer_words({"other"}, Kind::Builtin);
        const std::size_t dimensions = source_.tree.dimensions();
        const bool has_brackets = source_.tree.text().substr(replaced_.end).starts_with('(');
        for (const lang::FunctionInfo& function : lang::all_functions()) {
            const Stage first = function.function == lang::Function::Sample  ? Stage::Pixel
                                : function.function == lang::Function::Birth ? Stage::Birth
                                                                             : Stage::Emitter;
            const auto holds_here = [dimensions](const lang::Signature& own) {
                return own.dimensions == 0 || dimensions == 0 || own.dimensions == dimensions;
            };
            if (function.help.empty() || first > stage_ ||
                std::ranges::none_of(function.signatures, holds_here))
                continue;
            offers_.add({std::string(function.name), Kind::Function, describe_signatures(function),
                         entry_of(function)},
                        {}, has_brackets ? "" : "(", has_brackets ? "" : ")");
        }
        if (type_ == Type::Color || type_ == Type::Any) offer_colors();
    }

    void offer_forms() {
        const Property id = value_.rules != nullptr ? value_.rules->id : Property::Value;
        const bool is_computed =
            stage_ > Stage::Fixed && (type_ <= Type::Any || id == Property::Text);
        const auto add = [this](const char* form) {
            offers_.add({form, Kind::Form, {}, entry_of_syntax(form)}, {}, " ");
        };
        if (is_computed) add("Expr");
        if (is_computed && type_ != Type::Bool) add("Curve");
        if (is_computed || id == Property::Sprite || id == Property::Texture ||
            id == Property::Palette)
            add("Choice");
        if (is_computed) add("Binding");
        add("StaticResource");
    }

    void offer_files() {
        const std::string_view before = source_.tree[{value_.range.begin, replaced_.begin}];
        std::string_view folder = before.substr(before.find_last_of("{,'") + 1);
        if (folder.size() < before.size() && before[before.size() - folder.size() - 1] == '{')
            folder.remove_prefix(std::min(folder.find(' '), folder.size()));
        folder.remove_prefix(std::min(folder.find_first_not_of(' '), folder.size()));
        const std::vector<std::string_view> extensions = extensions_for(value_);
        for (std::string& name : files_.list(folder, source_.file)) {
            const auto is_its_extension = [own =
                                               lang::canonical(name)](std::string_view extension) {
                return own.ends_with(extension);
            };
            const bool is_folder = name.ends_with('/');
            if (name.starts_with("std:")
                    ? value_.element->is(Family::Dictionary)
                    : is_folder || std::ranges::any_of(extensions, is_its_extension))
                offers_.add({std::move(name), is_folder ? Kind::Folder : Kind::File});
        }
    }

    void offer_targets() {
        offers_.add({std::string(lang::any_emitter().name), Kind::Element});
        for (const lang::ElementInfo& element : lang::all_elements()) {
            if (element.find(Property::Style) != nullptr)
                offers_.add(
                    {std::string(element.name), Kind::Element, {}, std::string(element.help)});
        }
    }

    void offer_properties() {
        const Node* style = value_.element->within(Family::Style);
        const lang::ElementInfo* target =
            style != nullptr ? target_of(source_.tree, *style) : nullptr;
        if (target == nullptr) return;
        for (const lang::PropertyInfo* property : target->properties) {
            if (property->id != Property::Name && property->id != Property::Style)
                offers_.add({std::string(property->name), Kind::Property,
                             std::string(lang::noun(property->type)),
                             entry_of(*property, *target)});
        }
    }

    const Files& files_;
    const Source& source_;
    const Value& value_;
    Range replaced_;
    Offers offers_;
    Type type_;
    Stage stage_;
};

}  // namespace

std::vector<Completion> complete_value(const Project& project, const Value& value,
                                       std::size_t place) {
    const Tree& tree = project.state().own().tree;
    Range replaced{place, place};
    for (const Word& word : words_of(tree, value)) {
        if (!word.range.touches(place) || word.kind == WordKind::Mark) continue;
        const bool is_named =
            word.kind <= WordKind::Option || lang::starts_name(tree[word.range].front());
        if (is_named) replaced = word.range;
        if (!is_named && word.kind != WordKind::Operator && place > word.range.begin) return {};
        // Of a path, only the part that the place is in.
        if (is_named && word.slot == Slot::File)
            replaced.begin += tree[{replaced.begin, place}].find_last_of("/\\") + 1;
    }
    Lexer lexer(tree, value, replaced.begin);
    while (lexer.next()) {
    }
    ValueCompleter completer(project, value, replaced);
    if (value.rules != nullptr &&
        (value.rules->type == Type::Style || value.rules->type == Type::KeyFrames) &&
        lexer.slot() == Slot::Text)
        completer.offer_resources_whole();
    return std::move(completer).complete(lexer);
}

}  // namespace mote::assist
