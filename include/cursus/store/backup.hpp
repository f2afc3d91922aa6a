#pragma once

#include <functional>
#include <string>
#include <vector>

// The database as a file. None of these migrates it by itself. Each throws a Refusal, with nothing changed,
// for a file that is missing, is not ours or is from a newer version.
namespace cursus::store {

class Store;

/// Safe beside a running server, which it does not hold up. It never writes over a file.
void back_up(const std::string& database, const std::string& copy);

/// Puts a backup in the database's place, unless a program has that open. What was there is kept as `aside`,
/// and then this returns true. `prepare` first gets the new file, brought up to date, and its campaigns' ids.
/// If that throws, nothing is changed.
using Preparation = std::function<void(Store&, const std::vector<std::string>& campaigns)>;
bool restore(const std::string& backup, const std::string& database, const std::string& aside,
             const Preparation& prepare = {});

struct Checkup {
  int version = 0;
  int latest_version = 0;
  std::vector<std::string> faults;
  std::vector<std::string> campaigns;  ///< their ids; none if there are faults
};

/// Reads every page of the file.
Checkup examine(const std::string& database);

}  // namespace cursus::store
