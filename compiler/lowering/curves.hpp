#pragma once

#include "compiler/lowering/site.hpp"

namespace mote::compiler {

Quantity lower_curve(const Term& term, const Term::Curve& curve, const Site& site);

}  // namespace mote::compiler
