$schema: https://json-schema.org/draft/2020-12/schema
description: The settings of the workflow. Unknown keys are refused.
type: object
additionalProperties: false
required:
  [scale, only, work, results, parsed, rated_sentences, scales, published, published_similarity,
   claims, tolerances, comparisons, downloads]
properties:
  scale: {enum: [demo, laptop, paper]}
  only: {type: [string, "null"]}
  work: {type: string, minLength: 1}
  results: {type: string, minLength: 1}
  parsed: {type: [string, "null"]}
  rated_sentences: {$ref: "#/$defs/count"}
  scales:
    type: object
    propertyNames: {enum: [demo, laptop, paper]}
    additionalProperties: {$ref: "#/$defs/scale"}
  published:
    type: object
    required: [adapt-closed]
    additionalProperties:
      type: object
      propertyNames: {enum: [bleu, nist, dist, exact, sacrebleu]}
      additionalProperties: {type: number}
  published_outputs:
    type: object
    additionalProperties: {type: object, additionalProperties: {type: string}}
  published_similarity:
    type: object
    required: [pearson, tuning, sets, meaning]
  claims:
    type: object
    additionalProperties:
      type: array
      items:
        type: object
        additionalProperties: false
        required: [claim]
        dependentRequired: {ours: [tolerance], minus: [ours]}
        properties:
          claim: {type: string}
          ours: {$ref: "#/$defs/figure"}
          minus: {$ref: "#/$defs/figure"}
          published: {type: number}
          tolerance: {type: number, minimum: 0}
          scales: {type: array, items: {enum: [demo, laptop, paper]}}
  tolerances:
    type: object
    additionalProperties: {type: array, items: {type: number, minimum: 0}, minItems: 2, maxItems: 2}
  comparisons:
    type: array
    items: {$ref: "#/$defs/names", minItems: 2, maxItems: 2}
  downloads:
    type: object
    additionalProperties:
      type: object
      additionalProperties: false
      required: [url, sha256]
      properties:
        url: {type: string, pattern: "^https?://"}
        sha256: {type: string, pattern: "^[0-9a-f]{64}$"}

$defs:
  count: {type: integer, minimum: 1}
  share: {type: number, minimum: 0, maximum: 1}
  dropout: {type: number, minimum: 0, maximum: 0.9}
  positive: {type: number, exclusiveMinimum: 0}
  name: {type: string, pattern: "^\\w[\\w.-]*$"}
  names: {type: array, items: {type: string}, uniqueItems: true}
  figure: {type: array, items: {type: string}, minItems: 3, maxItems: 3}
  seeds: {type: array, items: {type: integer, minimum: 0}, minItems: 1, uniqueItems: true}
  values: {type: array, items: {$ref: "#/$defs/positive"}, minItems: 1}

  scale:
    type: object
    additionalProperties: false
    required:
      [note, seeds, threads, gpu, examples, treebanks, augmentation, systems, amounts, ablations, similarity]
    properties:
      note: {type: string}
      seeds: {$ref: "#/$defs/seeds"}
      threads: {$ref: "#/$defs/count"}
      gpu: {type: boolean}
      examples: {type: boolean}
      treebanks:
        type: object
        propertyNames: {$ref: "#/$defs/name"}
        additionalProperties: {$ref: "#/$defs/treebank"}
      augmentation: {$ref: "#/$defs/augmentation"}
      systems:
        type: object
        propertyNames: {$ref: "#/$defs/name"}
        additionalProperties: {$ref: "#/$defs/system"}
      amounts: {$ref: "#/$defs/names"}
      verified: {$ref: "#/$defs/names"}
      ablations:
        type: object
        additionalProperties: false
        required: [baseline, by_default, beam]
        properties:
          baseline: {type: string}
          by_default: {type: boolean}
          beam: {$ref: "#/$defs/count"}
          training: {$ref: "#/$defs/adapt_training"}
      similarity: {$ref: "#/$defs/similarity"}

  resource:
    type: object
    additionalProperties: false
    required: [sources]
    patternProperties:
      "^(sources|stand_ins)$":
        type: array
        minItems: 1
        items: {type: object, additionalProperties: false, required: [file], properties: {file: {type: string}}}

  similarity:
    type: object
    additionalProperties: false
    minProperties: 10
    properties:
      sets:
        type: array
        items:
          type: object
          additionalProperties: false
          required: [part, name, pairs, gold]
          properties:
            part: {enum: [train, dev, test]}
            name: {$ref: "#/$defs/name", not: {enum: [dev, test, cross-validation]}}
            pairs: {type: string}
            gold: {type: string}
            optional: {type: boolean}
      wordnet: {$ref: "#/$defs/resource"}
      paraphrases: {$ref: "#/$defs/resource"}
      wikipedia: {$ref: "#/$defs/resource"}
      articles: {$ref: "#/$defs/count"}
      dimensions: {$ref: "#/$defs/count", multipleOf: 2}
      folds: {type: integer, minimum: 2}
      grid:
        type: object
        minProperties: 3
        propertyNames: {enum: [C, gamma, epsilon]}
        additionalProperties: {$ref: "#/$defs/values"}
      regressors:
        type: object
        propertyNames: {$ref: "#/$defs/name"}
        additionalProperties:
          type: object
          additionalProperties: false
          required: [features, normalization]
          properties:
            features: {enum: [esa, ae, aed, aed-t]}
            normalization: {enum: [together, without-fnwn, each-set, none]}
      encoder:
        type: [object, "null"]
        additionalProperties: false
        required: [name, revision]
        properties: {name: {type: string}, revision: {type: string}}

  treebank:
    type: object
    additionalProperties: false
    required: [train, splits]
    properties:
      train: {type: string}
      splits:
        type: object
        required: [dev]
        propertyNames: {$ref: "#/$defs/name"}
        additionalProperties:
          type: object
          additionalProperties: false
          required: [reference]
          properties:
            reference: {type: string}
            input: {type: string}
            condition: {enum: [no-lin, no-xpos, foreign-xpos, no-feats, new-subtypes]}
            words: {type: boolean}

  sources:
    type: array
    minItems: 1
    items:
      type: object
      additionalProperties: false
      required: [file, format]
      properties:
        file: {type: string}
        format: {enum: [cnn, wikitext, wikiextractor, text]}

  flags:
    type: object
    additionalProperties: {type: [number, string, boolean], not: {const: false}}

  augmentation:
    type: object
    additionalProperties: false
    required: [treebank, corpora, filter, shards, parser]
    properties:
      treebank: {type: string}
      corpora:
        type: object
        minProperties: 1
        propertyNames: {$ref: "#/$defs/name"}
        additionalProperties:
          type: object
          additionalProperties: false
          required: [sources, sentences]
          properties:
            sources: {$ref: "#/$defs/sources"}
            stand_ins: {$ref: "#/$defs/sources"}
            sentences: {type: [integer, "null"], minimum: 1}
      filter:
        type: object
        additionalProperties: false
        required: [min_tokens, max_tokens, known_share]
        properties:
          min_tokens: {$ref: "#/$defs/count"}
          max_tokens: {$ref: "#/$defs/count", maximum: 300}
          known_share: {$ref: "#/$defs/share"}
      shards: {$ref: "#/$defs/count"}
      parser:
        type: object
        additionalProperties: false
        required: [package, pos, lemma, depparse]
        properties:
          package: {type: [string, "null"]}
          pos: {$ref: "#/$defs/flags"}
          lemma: {$ref: "#/$defs/flags"}
          depparse: {$ref: "#/$defs/flags"}

  system:
    type: object
    additionalProperties: false
    required: [kind, note, treebank, splits]
    properties:
      kind: {enum: [adapt, variant, tree, rerank, bundled]}
      note: {type: string}
      treebank: {type: string}
      splits: {$ref: "#/$defs/names", minItems: 1}
      parsed_shards: {type: integer, minimum: 0}
      other_releases: {$ref: "#/$defs/names"}
      base: {type: string}
      language_model: {type: string}
      beam: {$ref: "#/$defs/count"}
      training: {type: object}
      forms:
        type: object
        additionalProperties: false
        required: [min_count, min_share]
        properties: {min_count: {$ref: "#/$defs/count"}, min_share: {$ref: "#/$defs/share"}}
      linearizations:
        type: object
        additionalProperties: false
        required: [treebank]
        properties: {treebank: {$ref: "#/$defs/count"}, parsed: {type: integer, minimum: 0}}
      limits:
        type: object
        additionalProperties: false
        required: [source, target]
        properties: {source: {$ref: "#/$defs/count"}, target: {$ref: "#/$defs/count"}}
    allOf:
      - if: {properties: {kind: {const: adapt}}}
        then:
          required: [forms, linearizations, limits, beam, training]
          properties: {training: {$ref: "#/$defs/adapt_training", minProperties: 9}}
        else: {properties: {linearizations: false, limits: false}}
      - if: {properties: {kind: {const: variant}}}
        then: {required: [base, forms, beam]}
      - if: {properties: {kind: {enum: [adapt, variant]}}}
        else: {properties: {beam: false, forms: false}}
      - if: {properties: {kind: {const: tree}}}
        then: {properties: {training: {$ref: "#/$defs/tree_training"}}}
      - if: {properties: {kind: {const: rerank}}}
        then: {required: [base, language_model]}

  adapt_training:
    additionalProperties: false
    properties:
      shape:
        type: object
        additionalProperties: false
        required: [layers, hidden, embedding, dropout, embedding_range]
        properties:
          layers: {$ref: "#/$defs/count"}
          hidden: {$ref: "#/$defs/count", multipleOf: 2}
          embedding: {$ref: "#/$defs/count"}
          dropout: {$ref: "#/$defs/dropout"}
          embedding_range: {$ref: "#/$defs/positive"}
      vocabulary_min_count: {$ref: "#/$defs/count"}
      batch_sentences: {$ref: "#/$defs/count"}
      learning_rate: {$ref: "#/$defs/positive"}
      steps: {$ref: "#/$defs/count"}
      decay_start: {$ref: "#/$defs/count"}
      decay_every: {$ref: "#/$defs/count"}
      evaluate_every: {$ref: "#/$defs/count"}
      dev_beam: {$ref: "#/$defs/count"}

  tree_training:
    additionalProperties: false
    properties:
      members: {$ref: "#/$defs/count"}
      width: {$ref: "#/$defs/count", multipleOf: 32}
      layers: {$ref: "#/$defs/count"}
      dropout: {$ref: "#/$defs/dropout"}
      steps: {$ref: "#/$defs/count"}
      batch_words: {$ref: "#/$defs/count"}
      learning_rate: {$ref: "#/$defs/positive"}
      weight_decay: {type: number, minimum: 0}
      max_symbols: {$ref: "#/$defs/count"}
      treebank_share: {$ref: "#/$defs/share"}
      final_share: {$ref: "#/$defs/share"}
