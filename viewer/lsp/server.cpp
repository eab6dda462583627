#include "viewer/lsp/server.hpp"

#include <istream>
#include <ostream>

#include "viewer/cli/command.hpp"
#include "viewer/lsp/requests.hpp"

namespace mote::viewer::lsp {
namespace {

enum class Fault : std::int32_t {
    NotJson = -32700,
    InvalidRequest = -32600,
    NoSuchMethod = -32601,
    InvalidParameters = -32602,
    Internal = -32603,
    NotInitialized = -32002,
    Failed = -32803,
};

class Server {
public:
    Server(std::ostream& out, Documents documents) : out_(out), documents_(std::move(documents)) {}

    bool has_exited() const { return has_exited_; }
    bool is_shut_down() const { return is_shut_down_; }

    void take(const Json& message) {
        if (!message.is_object())
            return refuse({}, message.is_discarded() ? Fault::NotJson : Fault::InvalidRequest,
                          "a message must be a JSON object of at most 64 MiB");
        const Json id = message.value("id", Json()), method = message.value("method", Json());
        if (message.contains("result") || message.contains("error")) return;
        if (!method.is_string() || id.is_structured())
            return refuse({}, Fault::InvalidRequest,
                          "a message needs a method, and a number or a text as its id");
        try {
            const Json parameters = message.value("params", Json::object());
            id.is_null() ? take_notification(method.get<std::string>(), parameters)
                         : take_request(id, method.get<std::string>(), parameters);
        } catch (const Json::exception& failure) {
            if (!id.is_null()) refuse(id, Fault::InvalidParameters, failure.what());
        } catch (const std::exception& failure) {
            if (!id.is_null()) refuse(id, Fault::Internal, failure.what());
        }
    }

    void publish_diagnostics() {
        for (Json& parameters : documents_.take_diagnostics()) publish(std::move(parameters));
    }

private:
    void publish(Json parameters) {
        write_message(out_, {{"method", "textDocument/publishDiagnostics"},
                             {"params", std::move(parameters)}});
    }
    void reply(const Json& id, Json result) {
        write_message(out_, {{"id", id}, {"result", std::move(result)}});
    }
    void refuse(const Json& id, Fault fault, const std::string& why) {
        write_message(
            out_, {{"id", id}, {"error", {{"code", static_cast<int>(fault)}, {"message", why}}}});
    }

    void take_request(const Json& id, const std::string& method, const Json& parameters) {
        if (method == "initialize") return initialize(id, parameters);
        if (!is_initialized_)
            return refuse(id, Fault::NotInitialized, "the server has not been initialized");
        if (is_shut_down_)
            return refuse(id, Fault::InvalidRequest, "the server has been shut down");
        if (method == "shutdown") {
            publish_diagnostics();
            is_shut_down_ = true;
            return reply(id, {});
        }
        std::optional<Result<Json>> result = answer(method, parameters, documents_, abilities_);
        if (!result) return refuse(id, Fault::NoSuchMethod, "there is no method '" + method + "'");
        *result ? reply(id, **std::move(result))
                : refuse(id, Fault::Failed, result->error().message);
    }

    void initialize(const Json& id, const Json& parameters) {
        // Editors send null for much that they lack.
        const auto at = [&parameters](const char* path) {
            const Json::json_pointer pointer(path);
            return parameters.contains(pointer) ? parameters.at(pointer) : Json();
        };
        abilities_.has_snippets =
            at("/capabilities/textDocument/completion/completionItem/snippetSupport") == true;
        if (at("/rootUri").is_string()) documents_.add_folder(at("/rootUri").get<std::string>());
        for (const Json& folder : at("/workspaceFolders"))
            documents_.add_folder(folder.at("uri").get<std::string>());
        is_initialized_ = true;
        reply(id, {{"capabilities", capabilities()},
                   {"serverInfo", {{"name", "mote"}, {"version", version()}}}});
    }

    void take_notification(const std::string& method, const Json& parameters) {
        if (method == "exit") has_exited_ = true;
        if (!is_initialized_ || is_shut_down_) return;
        if (method == "textDocument/didOpen") documents_.open(parameters.at("textDocument"));
        if (method == "textDocument/didChange") documents_.change(parameters);
        if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles")
            documents_.recheck_all();
        if (method == "textDocument/didClose") {
            const auto uri = parameters.at("textDocument").at("uri").get<std::string>();
            documents_.close(uri);
            publish({{"uri", uri}, {"diagnostics", Json::array()}});
        }
    }

    std::ostream& out_;
    Documents documents_;
    Abilities abilities_;
    bool is_initialized_ = false, is_shut_down_ = false, has_exited_ = false;
};

}  // namespace

Status serve(std::istream& in, std::ostream& out, CompileOptions options,
             std::optional<std::filesystem::path> library) {
    Server server(out, Documents(std::move(options), std::move(library)));
    while (!server.has_exited() && out) {
        // While the author types ahead, the texts on the way need no checking.
        if (in.rdbuf()->in_avail() <= 0) server.publish_diagnostics();
        const Result<std::optional<Json>> message = read_message(in);
        if (!message) return message.error();
        if (!*message) break;
        server.take(**message);
    }
    if (server.is_shut_down()) return {};
    return Error{ErrorCode::Unreadable,
                 "the editor has gone without shutting the language server down"};
}

}  // namespace mote::viewer::lsp
