#include <mote/compiler.hpp>

#include "lang/values/forms.hpp"
#include "runtime/graph/graph.hpp"

namespace mote {

Result<Value> parse_value(std::string_view text, ValueType type) {
    using namespace lang;
    Sources sources;
    const Text written{std::string(text), {sources.add({}, {})}};
    Diagnostics diagnostics(sources);
    Names names;
    Budget budget(diagnostics);
    const PropertyInfo rules{
        Property::Value, "the setting", static_cast<lang::Type>(type), Stage::Fixed, {}, {},
        Unit::Seconds};
    Request request{rules, names, diagnostics, budget};
    request.read_resource = [&request](Slice key, lang::Type /*wanted*/) {
        return request.fail(Code::UnknownResource, key.span(), "there are no resources here");
    };

    const Term term = read_term(written, rules.type, request);
    if (const auto* literal = term.as<Term::Literal>(); literal != nullptr && term.valid())
        return graph::from_slots(type, literal->numbers);
    const std::vector<Diagnostic> found = diagnostics.finish();
    if (found.empty() || found.front().code == info(Code::Stage).name) {
        return Error{ErrorCode::InvalidArgument, fmt::format("{} is not a literal", quoted(text))};
    }
    return Error{
        ErrorCode::InvalidArgument,
        found.front().message + (found.front().fix.empty() ? "" : "; " + found.front().fix)};
}

}  // namespace mote
