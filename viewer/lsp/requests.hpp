// Answers the editor's questions about one document, from lang/assist.
#pragma once

#include "viewer/lsp/documents.hpp"

namespace mote::viewer::lsp {

// What the editor has said that it can do.
struct Abilities {
    bool has_snippets = false;
};

// For the answer to `initialize`.
Json capabilities();

// Nothing if there is no such method. It throws Json::exception if the parameters are malformed.
std::optional<Result<Json>> answer(std::string_view method, const Json& parameters,
                                   const Documents& documents, const Abilities& abilities);

}  // namespace mote::viewer::lsp
