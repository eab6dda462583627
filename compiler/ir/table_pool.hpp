#pragma once

#include <map>

#include "runtime/graph/program.hpp"

namespace mote::compiler {

// Tables, each once.
class TablePool {
public:
    std::uint32_t add(graph::Table table);
    std::span<const graph::Table> all() const { return tables_; }
    std::vector<graph::Table> take() && { return std::move(tables_); }

private:
    std::vector<graph::Table> tables_;
    std::multimap<std::uint64_t, std::uint32_t> by_digest_;
};

}  // namespace mote::compiler
