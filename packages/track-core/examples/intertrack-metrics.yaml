# An example pack: the twelve metrics of intertrack 0.1.4, with its targets and with bounds added.
# None has a producer. Each stays empty until the plugin that it names calls recordObservation().

metrics:
  - name: repeated_failure_rate
    feature: F1
    plugin: interknow
    has_producer: false
    unit: ratio
    direction: lower
    target: 0.0
    min: 0
    max: 1
    description: Whether a session tried an approach that was already known to fail

  - name: failure_entry_recall_rate
    feature: F1
    plugin: interknow
    has_producer: false
    unit: ratio
    direction: higher
    target: 1.0
    min: 0
    max: 1
    description: Whether a session was shown a note on a failure that bore on its work

  - name: failure_entry_count
    feature: F1
    plugin: interknow
    has_producer: false
    unit: count
    direction: higher
    target: null
    min: 0
    description: How many notes on failures are kept

  - name: verify_fix_pass_rate
    feature: F2
    plugin: interflux
    has_producer: false
    unit: ratio
    direction: higher
    target: 0.8
    min: 0
    max: 1
    description: Whether a fix held up the first time it was checked

  - name: review_token_savings
    feature: F2
    plugin: interflux
    has_producer: false
    unit: percentage
    direction: higher
    target: 0.1
    max: 1
    description: The share of tokens saved where no second review was run

  - name: verify_fix_false_negative_rate
    feature: F2
    plugin: interflux
    has_producer: false
    unit: ratio
    direction: lower
    target: 0.05
    min: 0
    max: 1
    description: Whether a full review turned down a fix that had passed its check

  - name: overlap_detection_rate
    feature: F3
    plugin: intersynth
    has_producer: false
    unit: ratio
    direction: higher
    target: 0.2
    min: 0
    max: 1
    description: Whether two agents' findings in a review were over 80% the same

  - name: agents_saved_per_review
    feature: F3
    plugin: intersynth
    has_producer: false
    unit: count
    direction: higher
    target: 1.0
    min: 0
    description: How many agents a review could do without

  - name: per_review_token_reduction
    feature: F3
    plugin: intersynth
    has_producer: false
    unit: percentage
    direction: higher
    target: 0.05
    max: 1
    description: The share of tokens saved in a review whose agents overlapped

  - name: score_spread_ratio
    feature: F4
    plugin: interspect
    has_producer: false
    unit: ratio
    direction: higher
    target: 2.0
    min: 0
    description: How many times wider scores spread once rescaled

  - name: ranking_divergence_rate
    feature: F4
    plugin: interspect
    has_producer: false
    unit: ratio
    direction: higher
    target: 0.1
    min: 0
    max: 1
    description: Whether rescaling put another agent first

  - name: false_positive_regression
    feature: F4
    plugin: interspect
    has_producer: false
    unit: ratio
    direction: lower
    target: 0.0
    min: -1
    max: 1
    description: How much the rate of wrongly chosen agents rose
