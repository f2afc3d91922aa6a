#pragma once

#include <map>
#include <string>

#include "cursus/store/transaction.hpp"

// Which of a seat's people wrote each sentence of its stories and petitions.
namespace cursus::store {

struct Author {
  int generation = 1;
  int partner = 0;  ///< as in Holder

  bool operator==(const Author&) const = default;
};

/// One story or one petition.
struct Work {
  std::string campaign;
  Seat seat;
  std::string name;
};

/// By a hash of the sentence.
using Authors = std::map<std::string, Author>;

Authors authors_of(const Reader& reader, const Work& work);
void set_authors(Writer& writer, const Work& work, const Authors& authors);

}  // namespace cursus::store
