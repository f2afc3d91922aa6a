#pragma once

#include "cursus/host/proof.hpp"

namespace cursus::testing {

/// As whoever is given the file reads it.
inline Json as_json(const host::ExportFile& file) {
  return Json::parse(file.text(host::ExportFile::Layout::compact));
}

}  // namespace cursus::testing
