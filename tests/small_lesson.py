"""A lesson with one of each thing that is graded or run."""

SMALL_LESSON = """
## Tiere

:::{table} Tiere
:id: tiere

| Tier | Name {#name term} | Beine {#beine number} | Fliegt {#fliegt choice Ja; Nein} | Satz {#satz open} |
|---|---|---|---|---|
| mit Rüssel {#elefant} | [[Elefant]] | [[4]] | [[Nein]] | [[Er trompetet laut.]] |
:::

:::{cell} Gruß
:id: gruss

```python
print("Hallo")
```
:::

:::{exercise} Verdoppeln
:id: doppelt

Schreiben Sie `doppelt(zahl)`.

```{starter}
def doppelt(zahl):
    ...
```

```{solution}
def doppelt(zahl):
    return zahl + zahl
```

```{examples}
doppelt(2)
```

```{tests} Positive Zahlen
doppelt(7)
doppelt(11)
```

```{tests} Negative Zahlen
doppelt(-3)
doppelt(-8)
```

```{hint}
Erster Tipp.
```

```{hint}
Zweiter Tipp.
```
:::
"""
RIGHT_CODE = "def doppelt(zahl):\n    return 2 * zahl\n"
HALF_RIGHT_CODE = "def doppelt(zahl):\n    return 2 * abs(zahl)\n"
