#pragma once

#include <vector>

#include "cursus/host/photograph.hpp"
#include "mail/in/parts.hpp"

namespace cursus::mail {

/// By its type or its file's name.
bool is_a_picture(GMimeObject* object, const std::string& file);

/// Adds it, written afresh or refused, unless it is our own map come back in a quotation.
void add_photograph(GMimeObject* object, const std::string& file,
                    std::vector<host::SentPhotograph>& photographs);

}  // namespace cursus::mail
