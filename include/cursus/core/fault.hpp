#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cursus/core/files.hpp"
#include "cursus/core/refusal.hpp"

namespace cursus {

/// Something that is wrong with a rule pack, and where.
struct Fault {
  std::string file;      ///< empty if the message says all
  int row = 0;           ///< its line in the file; 0 if it has none
  std::string column;    ///< a table's heading, or the way to a JSON key
  std::string about;     ///< the name of the place, faction or unit
  std::string message;   ///< whole sentences
  bool warning = false;  ///< the pack can be played all the same

  /// "places.csv, line 4, Worth: York's worth must be..."
  [[nodiscard]] std::string words() const;
  bool operator==(const Fault&) const = default;
};

using Faults = std::vector<Fault>;

[[nodiscard]] bool stops_play(const Faults& faults);

/// Its message has a line for each fault that is not a warning.
class FaultyPack : public Refusal {
 public:
  explicit FaultyPack(Faults faults);
  [[nodiscard]] const Faults& faults() const { return *faults_; }

 private:
  std::shared_ptr<const Faults> faults_;  ///< shared, as copying an exception must not throw
};

/// Adds what a reader of these files has thrown, with its line if that can be found.
void add_faults(Faults& faults, const Refusal& refusal, const Files& files = {});

}  // namespace cursus
