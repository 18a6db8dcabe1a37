(CNN) -- The baker opened a small shop in the harbour. He bought an old table on Friday.

The children waited at the door. They didn't close the gate. The teacher painted the roof of the kitchen.

A sailor found two old lamps under the bridge. The sailor opened the gate. Unprecedented meteorological anomalies perplexed everybody.

The baker opened a small shop in the harbour. Yes.

@highlight

A small shop opened in the harbour
