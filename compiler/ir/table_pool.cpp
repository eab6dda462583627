#include "compiler/ir/table_pool.hpp"

#include "runtime/graph/envelope.hpp"

namespace mote::compiler {

std::uint32_t TablePool::add(graph::Table table) {
    const std::uint64_t digest = graph::digest(std::as_bytes(std::span(table)));
    for (auto [known, end] = by_digest_.equal_range(digest); known != end; ++known) {
        if (tables_[known->second] == table) return known->second;
    }
    tables_.push_back(std::move(table));
    return by_digest_.emplace(digest, static_cast<std::uint32_t>(tables_.size() - 1))->second;
}

}  // namespace mote::compiler
