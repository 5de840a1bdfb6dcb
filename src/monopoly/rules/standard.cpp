#include "parlor/monopoly/standard.hpp"

#include "monopoly/rules/edition.hpp"

namespace parlor::monopoly {

Rules standard_rules() {
    return {standard_edition().board, {}};
}

}  // namespace parlor::monopoly
